import { LiveOddsEstimator } from '@encounter-lab/lab/simulate/live-odds.ts'
import { expose } from 'comlink'

expose(LiveOddsEstimator)
