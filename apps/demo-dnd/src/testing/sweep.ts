import { DIFFICULTIES, type Difficulty } from '../content/budget.ts'
import { prepareFight, startFight } from '../ecs/fifth/actions.ts'
import { encounterOf } from '../formats/encounter/read.ts'
import { fightOf } from '../rules/fifth/state/fight.ts'
import { count, emptyTally, type Tally } from '../simulate/tally.ts'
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
