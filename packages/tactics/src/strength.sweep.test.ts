import { GROUPS, mirror } from '@encounter-lab/testing/mirror.ts'
import { sweep } from '@encounter-lab/testing/sweep.ts'
import { expect, test } from 'vitest'
import { TACTICS } from './tactics.ts'

test('smart beats reckless in mirror matches', () => {
  const wins = Object.values(GROUPS).map(
    (group) => mirror(group, TACTICS.smart, TACTICS.reckless, 60).won / 60,
  )
  expect(wins.reduce((sum, rate) => sum + rate) / wins.length).toBeGreaterThan(0.75)
  expect(Math.min(...wins)).toBeGreaterThan(0.45)
})

test('random encounters hold the invariants, come to an end, and grow riskier with the budget', () => {
  const { low, moderate, high } = sweep(0, 60, 3)
  const poolCosts = [low, moderate, high].reduce(
    (sum, { runs, wins, wipes }) => sum + runs - wins - wipes,
    0,
  )
  expect(poolCosts).toBeLessThan(0.005 * 540)
  expect(low.anyDeath).toBeLessThan(moderate.anyDeath)
  expect(moderate.anyDeath).toBeLessThan(high.anyDeath)
})
