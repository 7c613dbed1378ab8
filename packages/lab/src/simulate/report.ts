import Papa from 'papaparse'
import type { Rate, Report, Results } from '../api/types.ts'
import type { Encounter } from '../encounter/read.ts'
import { escapeControlCodes } from '../text/control-codes.ts'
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

/** A spreadsheet may trim a cell before it looks at the first sign. */
const FORMULA = /^\s*[=+\-@]/

/** One figure to a row. No cell can be taken for a formula. */
export function csvOf({ runs, seed, rounds, heroes, details, caveats, ...rates }: Report): string {
  const rated = (figure: string, who: string, { rate, low, high }: Rate): unknown[] => [
    figure,
    who,
    rate,
    low,
    high,
  ]
  const rows = [
    ['fights', '', runs],
    ['seed', '', seed],
    ...(['win', 'wipe', 'draw', 'anyDeath', 'deathInWin'] as const).map((figure) =>
      rated(figure, '', rates[figure]),
    ),
    ['mean rounds', '', rounds.mean],
    ...heroes.flatMap(({ name, down, death }) => [
      rated('down', name, down),
      rated('death', name, death),
    ]),
    ...details.combatants.flatMap(({ name, dealt, taken, spent }) => [
      ['damage dealt', name, dealt],
      ['damage taken', name, taken],
      ...spent.map((pool) => [`spent: ${pool.name}`, name, pool.mean]),
    ]),
    ...details.fellers.map(({ name, share }) => ['share of falls', name, share]),
    ...caveats.map((caveat) => ['caveat', caveat]),
  ]
  const data = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? escapeControlCodes(cell) : cell)),
  )
  return Papa.unparse(
    { fields: ['figure', 'of', 'value', 'low', 'high'], data },
    { escapeFormulae: FORMULA },
  )
}
