import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { advanceFight, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import type { Snapshot, World } from 'ecs-schedule'
import { prepareFight } from '../engine.ts'
import { DetailCollector } from './details.ts'
import type { RunnerFactory } from './simulators.ts'
import { count, emptyTally, type Tally } from './tally.ts'

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error
}

export interface RunnerOptions {
  readonly log?: boolean
  readonly explain?: boolean
  /** Also count the details that only a fight's events tell, which is slower. */
  readonly study?: boolean
}

/** Plays any run of one encounter and seed, each from the same prepared world. */
export class Runner {
  private readonly world: World
  private readonly prepared: Snapshot
  private readonly seed: number
  private readonly collector: DetailCollector | undefined

  constructor(setup: Setup, seed: number, options: RunnerOptions = {}) {
    this.world = prepareFight(setup, options)
    this.collector = options.study ? new DetailCollector(this.world) : undefined
    this.prepared = this.world.snapshot()
    this.seed = seed
  }

  /** The world as the run leaves it, until the next one starts. */
  play(run: number): World {
    const { world, seed } = this
    try {
      world.restore(this.prepared)
      startFight(world, seed, run)
      advanceFight(world)
      return world
    } catch (error) {
      throw new Error(`Run ${run} of seed ${seed} failed. ${rootCause(error)}`, { cause: error })
    }
  }

  tally(first: number, runs: number): Tally {
    const tally = emptyTally()
    for (let run = first; run < first + runs; run++) {
      this.collector?.begin(tally)
      count(tally, fightOf(this.play(run)), run)
      this.collector?.finish()
    }
    return tally
  }
}

export const onThisThread: RunnerFactory = async (setup, seed, options) => ({
  batchRunner: new Runner(setup, seed, options),
})
