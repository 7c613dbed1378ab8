import { type Remote, releaseProxy, wrap } from 'comlink'
import type { Setup } from '../../rules/fifth/setup.ts'
import { shareOut } from '../../simulate/pool.ts'
import type { Runner } from '../../simulate/runner.ts'
import type { Tally } from '../../simulate/tally.ts'

/** Workers that stay warm from one simulation to the next. */
export class Simulators {
  private readonly workers: readonly Worker[]
  private readonly makers: readonly Remote<typeof Runner>[]

  constructor(count: number) {
    this.workers = Array.from(
      { length: count },
      () => new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' }),
    )
    this.makers = this.workers.map((worker) => wrap<typeof Runner>(worker))
  }

  async simulate(
    setup: Setup,
    seed: number,
    runs: number,
    onProgress?: (sofar: Tally) => void,
  ): Promise<Tally> {
    const runners = await Promise.all(this.makers.map((Maker) => new Maker(setup, seed)))
    try {
      return await shareOut(runners, runs, onProgress)
    } finally {
      for (const runner of runners) runner[releaseProxy]()
    }
  }

  close(): void {
    for (const worker of this.workers) worker.terminate()
  }
}
