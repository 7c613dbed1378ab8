import { expect, test } from 'vitest'
import { budgetOf, DIFFICULTIES } from './budget.ts'
import { HIGHEST_LEVEL } from './heroes/plan.ts'

test.each(DIFFICULTIES)('the %s budget grows with every level', (difficulty) => {
  for (let level = 1; level < HIGHEST_LEVEL; level++)
    expect(budgetOf([level + 1], difficulty)).toBeGreaterThan(budgetOf([level], difficulty))
})

test('four heroes of level 20 have the SRD’s budgets', () => {
  expect(DIFFICULTIES.map((one) => budgetOf([20, 20, 20, 20], one))).toEqual([
    25_600, 52_800, 88_000,
  ])
})
