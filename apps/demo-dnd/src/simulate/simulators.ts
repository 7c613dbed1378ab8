import type { Setup } from '../rules/fifth/setup.ts'
import { type Hand, shareOut, type Watch } from './pool.ts'
import type { RunnerOptions } from './runner.ts'
import type { Tally } from './tally.ts'

/** A simulation's details come from this many of its first runs. */
export const STUDIED_RUNS = 500

/** Makes a `Runner`, here or in a worker. */
export type Maker = (
  setup: Setup,
  seed: number,
  options: RunnerOptions,
) => Promise<{ hand: Hand; release?: () => void }>

/** Threads that stay warm from one simulation to the next. Simulations that run together share them. */
export class Simulators {
  private readonly makers: readonly Maker[]

  constructor(makers: readonly Maker[]) {
    this.makers = makers
  }

  async simulate(
    setup: Setup,
    seed: number,
    runs: number,
    watch: Watch = {},
    options: RunnerOptions = {},
  ): Promise<Tally> {
    const made = await Promise.all(this.makers.map((make) => make(setup, seed, options)))
    try {
      return await shareOut(
        made.map(({ hand }) => hand),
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
