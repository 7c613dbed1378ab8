import { expose } from 'comlink'
import { Seer } from '../../simulate/from-here.ts'

expose(Seer)
