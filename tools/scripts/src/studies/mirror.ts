// Plays each group against itself, with one tactic against another.
import { parseArgs } from 'node:util'
import { rateOf } from '@encounter-lab/lab/simulate/results.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { GROUPS, mirror } from '@encounter-lab/testing/mirror.ts'

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
})
const runs = Number(values.runs)
const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`

const rows = Object.entries(GROUPS).map(([group, members]) => {
  const { won, drawn } = mirror(members, TACTICS.smart, TACTICS.reckless, runs, Number(values.seed))
  return { group, drawn, ...rateOf(won, runs) }
})
console.table(
  rows.map(({ group, rate, low, high, drawn }) => ({
    group,
    'smart wins': percent(rate),
    '95% interval': `${percent(low)} to ${percent(high)}`,
    drawn,
  })),
)
console.log(`Mean: ${percent(rows.reduce((sum, { rate }) => sum + rate, 0) / rows.length)}`)
