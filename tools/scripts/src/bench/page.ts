import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { startWorkers } from 'demo-dnd/ui/workers/simulators.ts'

/** In seconds, on new workers. */
async function timeWorkers(setup: Setup, runs: number, workers: number): Promise<number> {
  const started = performance.now()
  const { simulators, close } = startWorkers(workers)
  await simulators.simulate(setup, 1, runs)
  close()
  return (performance.now() - started) / 1000
}

declare global {
  interface Window {
    timeWorkers: typeof timeWorkers
  }
}

window.timeWorkers = timeWorkers
