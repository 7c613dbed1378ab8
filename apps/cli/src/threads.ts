import { setFlagsFromString } from 'node:v8'
import { type MessagePort, Worker } from 'node:worker_threads'
import { onThisThread } from '@encounter-lab/lab/simulate/runner.ts'
import { factoryBehind } from '@encounter-lab/lab/simulate/runner-factory.ts'
import { Simulators } from '@encounter-lab/lab/simulate/simulators.ts'

export async function withThreads(
  count: number,
  work: (simulators: Simulators) => Promise<void>,
): Promise<void> {
  // A fight's loops are short and many, so copying their first round costs more than it gains.
  setFlagsFromString('--no-turbo-loop-peeling')
  if (count === 1) return work(new Simulators([onThisThread]))
  const threads = Array.from(
    { length: count },
    () => new Worker(new URL('./worker.cjs', import.meta.url)),
  )
  const factories = threads.map((thread) => {
    const { port1, port2 } = new MessageChannel()
    thread.postMessage(port2, [port2 as unknown as MessagePort])
    return factoryBehind(port1, new Promise((_, reject) => thread.on('error', reject)))
  })
  try {
    await work(new Simulators(factories))
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()))
  }
}
