import { parentPort } from 'node:worker_threads'
import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { type Endpoint, expose } from 'comlink'

parentPort?.once('message', (port: Endpoint) => expose(Runner, port))
