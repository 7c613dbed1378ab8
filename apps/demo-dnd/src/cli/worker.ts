import { parentPort } from 'node:worker_threads'
import { type Endpoint, expose } from 'comlink'
import { Runner } from '../simulate/runner.ts'

parentPort?.once('message', (port: Endpoint) => expose(Runner, port))
