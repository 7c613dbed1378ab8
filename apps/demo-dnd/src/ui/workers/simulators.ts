import { factoryBehind } from '@encounter-lab/lab/simulate/runner-factory.ts'
import { Simulators } from '@encounter-lab/lab/simulate/simulators.ts'
import { failureOf } from './failure.ts'

export function startWorkers(count: number): { simulators: Simulators; close: () => void } {
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./simulator.worker.ts', import.meta.url), { type: 'module' }),
  )
  return {
    simulators: new Simulators(workers.map((worker) => factoryBehind(worker, failureOf(worker)))),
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
