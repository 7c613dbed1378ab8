import { DIFFICULTIES, type Difficulty } from '@encounter-lab/content/budget.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { count, emptyTally, type Tally } from '@encounter-lab/lab/simulate/tally.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { playChecked } from './invariants.ts'
import { randomEncounter } from './random-encounter.ts'

/** Plays random encounters at each of the SRD's budgets, under the invariants. */
export function sweep(firstSeed: number, seeds: number, runs: number): Record<Difficulty, Tally> {
  const tallies = { low: emptyTally(), moderate: emptyTally(), high: emptyTally() }
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    for (const difficulty of DIFFICULTIES) {
      const { setup } = encounterOf(randomEncounter(seed, difficulty))
      const world = prepareFight(setup)
      const prepared = world.snapshot()
      for (let run = 0; run < runs; run++) {
        try {
          world.restore(prepared)
          startFight(world, seed, run)
          playChecked(world)
        } catch (cause) {
          throw new Error(`${setup.name}, run ${run}`, { cause })
        }
        count(tallies[difficulty], fightOf(world))
      }
    }
  }
  return tallies
}
