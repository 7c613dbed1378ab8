import { describe, expect, test } from 'vitest'

/** By the name of a spell, a feature or an ability: for each of its clauses, a test of its outcome. */
export type Scenarios = Readonly<Record<string, Readonly<Record<string, () => void>>>>

/** Runs the scenarios, and fails if one of `names` has none, so that nothing is added untested. */
export function testScenarios(names: readonly string[], scenarios: Scenarios): void {
  test('each has a scenario', () => {
    expect(names.filter((name) => Object.keys(scenarios[name] ?? {}).length === 0)).toEqual([])
  })
  for (const [name, clauses] of Object.entries(scenarios)) {
    describe(name, () => {
      for (const [clause, scenario] of Object.entries(clauses)) test(clause, scenario)
    })
  }
}
