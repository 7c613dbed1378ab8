// Plays each group against itself, with `smart` against the rival's tactic.

import { parseArgs } from 'node:util'
import { rateOf } from '@encounter-lab/lab/simulate/results.ts'
import { TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { GROUPS, mirror } from '@encounter-lab/testing/mirror.ts'
import { TACTICS as RIVALS } from '#rival/tactics.ts'
import { percent } from './figures.ts'

const { values } = parseArgs({
  options: {
    against: { type: 'string', default: 'reckless' },
    runs: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
  },
})
const runs = Number(values.runs)
const rival = RIVALS[values.against as keyof typeof RIVALS]

const rows = Object.entries(GROUPS).map(([group, members]) => {
  const { won, drawn } = mirror(members, TACTICS.smart, rival, runs, Number(values.seed))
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
