import { expose } from 'comlink'
import { Runner } from '../../simulate/runner.ts'

expose(Runner)
