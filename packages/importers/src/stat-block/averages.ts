import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { StatBlockEntry } from './entry.ts'
import { nameIn } from './title/read.ts'

const TERM = '\\d{1,4}(?:d\\d{1,3})?'
const AVERAGE_AND_DICE = new RegExp(
  `(?<![\\w,.+/-])(?<!DC )(\\d{1,3}(?:,\\d{3})|\\d{1,6}) ?\\((\\d{1,4}d\\d{1,3}(?: ?[+-] ?${TERM}){0,5})\\)`,
  'g',
)

function meanOfSum(sum: string): number {
  return [...sum.matchAll(/(-?) ?(\d+)(?:d(\d+))?/g)].reduce((total, [, minus, count, sides]) => {
    const term = sides
      ? meanOf({ count: Number(count), sides: Number(sides), bonus: 0 })
      : Number(count)
    return minus ? total - term : total + term
  }, 0)
}

/** Either way of rounding passes, and so does the least of 1. */
function wrongAverages(text: string): string[] {
  return [...text.matchAll(AVERAGE_AND_DICE)].flatMap(([, stated = '', sum = '']) => {
    const mean = Math.max(1, meanOfSum(sum))
    return Math.abs(Number(stated.replace(',', '')) - mean) > 0.5
      ? `${stated} is not the average of ${sum}, which is ${Math.floor(mean)}.`
      : []
  })
}

/** One of the two figures is a slip, and only the author knows which. */
export function averageNotes(hitPoints: string, entries: readonly StatBlockEntry[]): string[] {
  return [
    ...wrongAverages(hitPoints).map((fault) => `Hit Points: ${fault} The number is used.`),
    ...entries.flatMap(({ title, text }) =>
      [...new Set(wrongAverages(text))].map(
        (fault) => `${nameIn(title)}: ${fault} The dice are used.`,
      ),
    ),
  ]
}
