import { Adviser } from '@encounter-lab/lab/simulate/adviser.ts'
import { expose } from 'comlink'

expose(Adviser)
