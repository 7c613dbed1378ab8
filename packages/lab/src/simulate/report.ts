import type { Report, Results } from '../api/types.ts'
import type { Encounter } from '../encounter/read.ts'
import { grouped } from '../text/words.ts'
import { detailsOf } from './details.ts'
import { resultsOf } from './results.ts'
import type { Tally } from './tally.ts'

export function reportOf(
  { setup, caveats }: Encounter,
  seed: number,
  tally: Tally,
  study: Tally,
): Report {
  return { ...resultsOf(tally, setup, seed), details: detailsOf(study, setup), caveats }
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ')

/** "one fight in five", or from 36% on "four fights in ten". */
function oftenText(rate: number): string {
  if (rate >= 0.95) return 'nearly every fight'
  if (rate >= 0.36) return `${NUMBER_WORDS[Math.round(10 * rate)]} fights in ten`
  const among = Number((1 / rate).toPrecision(rate > 0.1 ? 2 : 1)).toFixed(0)
  return `one fight in ${NUMBER_WORDS[Number(among)] ?? grouped(Number(among))}`
}

export function verdictOf({ win, wipe, draw, anyDeath }: Results): string {
  if (draw.rate > 0.5) return 'Most fights end in a draw'
  if (wipe.rate > 0.6) return `The party is wiped out in ${oftenText(wipe.rate)}`
  const risk = `someone dies in ${oftenText(anyDeath.rate)}`
  if (win.rate < 0.65)
    return anyDeath.rate > 0
      ? `It could go either way, and ${risk}`
      : 'The party often wins, and the rest are draws'
  const wins = win.rate >= 0.97 ? 'The party nearly always wins' : 'The party usually wins'
  if (anyDeath.rate === 0) return `${wins}, and nobody died`
  return `${wins}, ${anyDeath.rate < 0.05 ? 'and' : 'but'} ${risk}`
}
