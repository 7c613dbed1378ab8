import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { type BatchRunner, shareOut, type Watch } from './pool.ts'
import type { RunnerOptions } from './runner.ts'
import type { Tally } from './tally.ts'

/** A simulation's details come from this many of its first runs. */
export const STUDIED_RUNS = 500

/** Makes a `Runner`, here or in a worker. */
export type RunnerFactory = (
  setup: Setup,
  seed: number,
  options: RunnerOptions,
) => Promise<{ batchRunner: BatchRunner; release?: () => void }>

/** Threads that stay warm from one simulation to the next. Simulations that run together share them. */
export class Simulators {
  private readonly factories: readonly RunnerFactory[]

  constructor(factories: readonly RunnerFactory[]) {
    this.factories = factories
  }

  async simulate(
    setup: Setup,
    seed: number,
    runs: number,
    watch: Watch = {},
    options: RunnerOptions = {},
  ): Promise<Tally> {
    const made = await Promise.all(this.factories.map((make) => make(setup, seed, options)))
    try {
      return await shareOut(
        made.map(({ batchRunner }) => batchRunner),
        runs,
        watch,
      )
    } finally {
      for (const { release } of made) release?.()
    }
  }

  study(setup: Setup, seed: number, runs: number, watch?: Watch): Promise<Tally> {
    return this.simulate(setup, seed, Math.min(runs, STUDIED_RUNS), watch, { study: true })
  }
}
