import { parentPort, workerData } from 'node:worker_threads'
import { Runner } from '../simulate/runner.ts'

const runner = new Runner(workerData.setup, workerData.seed)

parentPort?.on('message', ({ first, runs }) => parentPort?.postMessage(runner.tally(first, runs)))
