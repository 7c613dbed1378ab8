import { advanceFight, handOver } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { Pending } from '@encounter-lab/rules-5e/state/pending.ts'
import { Rng, seedDice } from '@encounter-lab/tabletop/dice.ts'
import { QUICK_TACTICS } from '@encounter-lab/tactics/expert.ts'
import { DEFAULT_TACTIC } from '@encounter-lab/tactics/tactics.ts'
import type { Snapshot, World } from 'ecs-schedule'
import { FIFTH } from '../engine.ts'
import { count, emptyTally, type Tally } from './tally.ts'

/** Plays one fight out from any of its states, with `smart` in the place of each person and of `expert`. */
export class LiveOddsEstimator {
  private definitions: unknown
  private start: { state: string; world: World; here: Snapshot; tally: Tally } | undefined

  constructor(definitions: unknown) {
    this.definitions = definitions
  }

  /** Adds runs to those from this state so far, but stops once `milliseconds` have passed. None has the fight's own dice. */
  tally(state: string, runs: number, milliseconds = Number.POSITIVE_INFINITY): Tally {
    const deadline = performance.now() + milliseconds
    if (this.start?.state !== state)
      this.start = { state, ...this.load(state), tally: emptyTally() }
    const { world, here, tally } = this.start
    const seed = world.read(Rng, 'seed')
    do {
      world.restore(here)
      // A real fight's run is never negative.
      seedDice(world, seed, -1 - tally.runs)
      advanceFight(world)
      count(tally, fightOf(world))
    } while (tally.runs < runs && performance.now() < deadline)
    return tally
  }

  private load(state: string): { world: World; here: Snapshot } {
    const world = FIFTH.load(JSON.parse(state), this.definitions)
    this.definitions = FIFTH.definitionsOf(world)
    world.set(Pending, { asked: null, answers: [] })
    const fight = fightOf(world)
    for (const creature of fight.creatures)
      if (!(creature.tactic in QUICK_TACTICS)) handOver(world, creature.index, DEFAULT_TACTIC)
    return { world, here: world.snapshot() }
  }
}
