import { type Endpoint, releaseProxy, wrap } from 'comlink'
import type { Runner } from './runner.ts'
import type { RunnerFactory } from './simulators.ts'

/** For a worker that exposes `Runner`. `failure` rejects if the worker dies, which no call would otherwise hear of. */
export function factoryBehind(endpoint: Endpoint, failure: Promise<never>): RunnerFactory {
  const Remote = wrap<typeof Runner>(endpoint)
  const waiting = new Set<(error: unknown) => void>()
  let death: unknown
  failure.catch((error) => {
    death = error
    for (const reject of waiting) reject(error)
  })
  const unlessDead = <Value>(call: Promise<Value>): Promise<Value> =>
    new Promise((resolve, reject) => {
      if (death) reject(death)
      waiting.add(reject)
      call.then(resolve, reject).finally(() => waiting.delete(reject))
    })
  return async (setup, seed, options) => {
    const runner = await unlessDead(new Remote(setup, seed, options))
    return {
      batchRunner: { tally: (first, runs) => unlessDead(runner.tally(first, runs)) },
      release: () => runner[releaseProxy](),
    }
  }
}
