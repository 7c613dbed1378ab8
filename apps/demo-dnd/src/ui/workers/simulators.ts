import { makerBehind } from '../../simulate/makers.ts'
import { Simulators } from '../../simulate/simulators.ts'

export function startWorkers(count: number): { simulators: Simulators; close: () => void } {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' }),
  )
  const failureOf = (worker: Worker): Promise<never> =>
    new Promise((_, reject) =>
      worker.addEventListener('error', () =>
        reject(new Error('A worker has stopped. Reload the page to start it again.')),
      ),
    )
  return {
    simulators: new Simulators(workers.map((worker) => makerBehind(worker, failureOf(worker)))),
    close() {
      for (const worker of workers) worker.terminate()
    },
  }
}

let shared: Simulators | undefined

/** One worker for each core, started when they are first needed. */
export function pageSimulators(): Simulators {
  shared ??= startWorkers(navigator.hardwareConcurrency).simulators
  return shared
}
