import { DEFAULT_TACTIC } from '../ai/fifth/tactics.ts'
import { handOver, playOut } from '../ecs/fifth/actions.ts'
import { FIFTH } from '../ecs/fifth/saves.ts'
import { Rng, seedDice } from '../rules/dice.ts'
import { Pending } from '../rules/fifth/decision.ts'
import { PERSON } from '../rules/fifth/setup.ts'
import { fightOf } from '../rules/fifth/state/fight.ts'
import { count, emptyTally, type Tally } from './tally.ts'

/** Plays one fight out from any of its states, with a tactic in each person's place. */
export class Seer {
  private definitions: unknown

  constructor(definitions: unknown) {
    this.definitions = definitions
  }

  /** Stops early once `milliseconds` have passed. Each run has dice of its own, and none has the fight's. */
  tally(state: string, runs: number, milliseconds = Number.POSITIVE_INFINITY): Tally {
    const deadline = performance.now() + milliseconds
    const world = FIFTH.load(JSON.parse(state), this.definitions)
    this.definitions = FIFTH.definitionsOf(world)
    world.set(Pending, { asked: null, answers: [] })
    const fight = fightOf(world)
    for (const creature of fight.creatures)
      if (fight.tacticOf(creature) === PERSON) handOver(world, creature.index, DEFAULT_TACTIC)
    const here = world.snapshot()
    const seed = world.read(Rng, 'seed')
    const tally = emptyTally()
    while (tally.runs < runs && (tally.runs === 0 || performance.now() < deadline)) {
      world.restore(here)
      // A real fight's run is never negative.
      seedDice(world, seed, -1 - tally.runs)
      playOut(fightOf(world))
      count(tally, fight)
    }
    return tally
  }
}
