import type { LiveOddsEstimator } from '@encounter-lab/lab/simulate/live-odds.ts'
import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import { wrap } from 'comlink'
import type { Checkpoint } from '../../storage/saved-fight.ts'
import type { FifthGame } from './fifth-game.ts'

const MOST_RUNS = 1000

/** Fewer say too little to be shown. */
const LEAST_RUNS = 60

/** In milliseconds: the work for one moment, and one batch of it. */
const BUDGET = 2000
const BATCH = 40

/** With few cores even a worker slows the page, so no batch starts this soon after input. */
const QUIET = 150
const INPUTS = ['pointermove', 'pointerdown', 'keydown'] as const

export interface Odds {
  readonly tally: Tally
  readonly moment: Checkpoint
}

/** Keeps estimating the latest moment, in short batches. Returns the way to stop. */
export function watchOdds(game: FifthGame, show: (odds: Odds | 'failed') => void): () => void {
  const worker = new Worker(new URL('../workers/live-odds.worker.ts', import.meta.url), {
    type: 'module',
  })
  worker.onerror = () => show('failed')
  const estimator = new (wrap<typeof LiveOddsEstimator>(worker))(game.history.definitions)
  const watching = new AbortController()
  let job: { moment: Checkpoint; at: number; runs: number; spent: number } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let isBusy = false

  const work = async (): Promise<void> => {
    const { now, at } = game.history
    // In the middle of a step, the moment lacks dice that the user has already seen.
    const isSettled = now && (game.question?.kind ?? 'turn') === 'turn'
    // Quick turns would otherwise never let an estimate get as far as being shown.
    const isDue = !job || job.runs >= LEAST_RUNS || game.question
    if (isSettled && isDue && now !== job?.moment) job = { moment: now, at, runs: 0, spent: 0 }
    if (isBusy || !job || job.runs >= MOST_RUNS || (job.spent > BUDGET && job.runs >= LEAST_RUNS))
      return
    const current = job
    const started = performance.now()
    isBusy = true
    const tally = await (await estimator).tally(current.moment.state, MOST_RUNS, BATCH)
    isBusy = false
    current.runs = tally.runs
    current.spent += performance.now() - started
    if (tally.runs >= LEAST_RUNS && game.history.moments[current.at] === current.moment) {
      game.odds = { ...game.odds, [current.at]: tally.wins / tally.runs }
      show({ tally, moment: current.moment })
    }
    if (!timer) wait(0)
  }
  const wait = (milliseconds: number): void => {
    clearTimeout(timer)
    timer = setTimeout(() => {
      timer = undefined
      work().catch(() => show('failed'))
    }, milliseconds)
  }

  for (const input of INPUTS)
    addEventListener(input, () => wait(QUIET), { signal: watching.signal, capture: true })
  const stop = game.subscribe(() => timer ?? wait(QUIET))
  wait(QUIET)
  return () => {
    stop()
    watching.abort()
    clearTimeout(timer)
    worker.terminate()
  }
}
