// Plays random encounters at each of the SRD's XP budgets, checking the invariants as it goes.
import { parseArgs } from 'node:util'
import { sweep } from '@encounter-lab/testing/sweep.ts'

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '1000' },
    parties: { type: 'string', default: '834' },
    runs: { type: 'string', default: '40' },
  },
})
const tallies = sweep(Number(values.first), Number(values.parties), Number(values.runs))

console.table(
  Object.entries(tallies).map(([budget, { runs, wins, wipes, anyDeath }]) => {
    const percent = (fights: number): string => `${((100 * fights) / runs).toFixed(2)}%`
    return {
      budget,
      fights: runs,
      'anyone dies': percent(anyDeath),
      wipe: percent(wipes),
      draw: percent(runs - wins - wipes),
    }
  }),
)
