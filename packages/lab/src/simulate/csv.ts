import Papa from 'papaparse'
import type { Rate, Report } from '../api/types.ts'
import { escapeControlCodes } from '../text/control-codes.ts'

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
    ...(['win', 'wipe', 'draw', 'anyLost', 'anyDeath', 'deathInWin'] as const).map((figure) =>
      rated(figure, '', rates[figure]),
    ),
    ['mean rounds', '', rounds.mean],
    ...heroes.flatMap(({ name, down, death, lost }) => [
      rated('down', name, down),
      rated('death', name, death),
      rated('lost', name, lost),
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
