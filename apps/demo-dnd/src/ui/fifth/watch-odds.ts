import type { LiveOddsEstimator } from '@encounter-lab/lab/simulate/live-odds.ts'
import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import { wrap } from 'comlink'
import type { Checkpoint } from '../../storage/saved-fight.ts'
import type { FifthGame } from './fifth-game.ts'

const MAX_RUNS = 1000

/** An estimate from fewer runs is too noisy to show. */
const MIN_RUNS = 60

/** The time to spend on one checkpoint, and on one batch of its runs. */
const BUDGET_MILLISECONDS = 2000
const BATCH_MILLISECONDS = 40

/** With few cores even a worker slows the page, so no batch starts this soon after input. */
const IDLE_MILLISECONDS = 150
const INPUTS = ['pointermove', 'pointerdown', 'keydown'] as const

export interface Odds {
  readonly tally: Tally
  readonly checkpoint: Checkpoint
}

/** Keeps estimating the latest checkpoint, in short batches. Returns a function that stops it. */
export function watchOdds(game: FifthGame, show: (odds: Odds | 'failed') => void): () => void {
  const worker = new Worker(new URL('../workers/live-odds.worker.ts', import.meta.url), {
    type: 'module',
  })
  worker.onerror = () => show('failed')
  const estimator = new (wrap<typeof LiveOddsEstimator>(worker))(game.history.definitions)
  const watching = new AbortController()
  let job: { checkpoint: Checkpoint; at: number; runs: number; spent: number } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let isBusy = false

  const work = async (): Promise<void> => {
    const { now, at } = game.history
    // In the middle of a step, the checkpoint lacks dice that the user has already seen.
    const isSettled = now && (game.question?.kind ?? 'turn') === 'turn'
    // Quick turns would otherwise never let an estimate get as far as being shown.
    const isDue = !job || job.runs >= MIN_RUNS || game.question
    if (isSettled && isDue && now !== job?.checkpoint)
      job = { checkpoint: now, at, runs: 0, spent: 0 }
    if (
      isBusy ||
      !job ||
      job.runs >= MAX_RUNS ||
      (job.spent > BUDGET_MILLISECONDS && job.runs >= MIN_RUNS)
    )
      return
    const current = job
    const started = performance.now()
    isBusy = true
    const tally = await (await estimator).tally(
      current.checkpoint.state,
      MAX_RUNS,
      BATCH_MILLISECONDS,
    )
    isBusy = false
    current.runs = tally.runs
    current.spent += performance.now() - started
    if (tally.runs >= MIN_RUNS && game.history.checkpoints[current.at] === current.checkpoint) {
      game.odds = { ...game.odds, [current.at]: tally.wins / tally.runs }
      show({ tally, checkpoint: current.checkpoint })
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
    addEventListener(input, () => wait(IDLE_MILLISECONDS), {
      signal: watching.signal,
      capture: true,
    })
  const stop = game.subscribe(() => timer ?? wait(IDLE_MILLISECONDS))
  wait(IDLE_MILLISECONDS)
  return () => {
    stop()
    watching.abort()
    clearTimeout(timer)
    worker.terminate()
  }
}
