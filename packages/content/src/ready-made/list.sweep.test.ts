import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { rateOf } from '@encounter-lab/lab/simulate/results.ts'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { expect, test } from 'vitest'
import { READY_MADE } from './list.ts'

const RUNS = 200

// If this fails, the tactics or the rules have changed the odds: run `pnpm tool study encounters` and enter its figures.
test.each(READY_MADE)('$name is as deadly as its label says', ({ file, measured }) => {
  const { setup } = encounterOf(file)
  const { wins, anyLost } = new Runner(setup, 2).tally(0, RUNS)
  for (const [fights, stated] of [
    [wins, measured.win],
    [anyLost, measured.anyLost],
  ]) {
    // The spread to expect is that of the stated rate, and not of the sample.
    const { low, high } = rateOf(Math.round(stated * RUNS), RUNS)
    expect(Math.abs(stated - fights / RUNS)).toBeLessThan(high - low)
  }
})
