import { Runner } from '@encounter-lab/lab/simulate/runner.ts'
import { expose } from 'comlink'

expose(Runner)
