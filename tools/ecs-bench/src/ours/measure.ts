import { demand } from '../demand.ts'
import { bytesInUse, type Measurement, rate } from '../measure.ts'
import { type Cost, costs } from './costs.ts'
import { type Growth, growths, type Trial } from './growth.ts'

const MOST_TRIALS = 5
const TRIAL_BUDGET_MILLISECONDS = 500
const CHECKED_RUNS = 5

function verify(trial: Trial, n: number): void {
  const done = trial.done()
  demand(done === n, `all ${n} steps have their effect, not ${done}`)
}

function millisecondsOnce(growth: Growth, n: number): number {
  const trial = growth.setUp(n)
  globalThis.gc?.()
  const start = performance.now()
  trial.run()
  const elapsed = performance.now() - start
  verify(trial, n)
  return elapsed
}

/** The best of a few trials. Every size gets the same warm-up, or compiling would flatter the ratio. */
function milliseconds(growth: Growth, n: number): number {
  millisecondsOnce(growth, growth.n)
  const trials: number[] = []
  const start = performance.now()
  do trials.push(millisecondsOnce(growth, n))
  while (trials.length < MOST_TRIALS && performance.now() - start < TRIAL_BUDGET_MILLISECONDS)
  return Math.min(...trials)
}

async function microseconds(cost: Cost): Promise<number> {
  const { prepare, run, verify } = cost.setUp()
  let runs = 0
  const perSecond = await rate({
    prepare,
    run() {
      run()
      return ++runs
    },
  })
  verify(runs)
  return 1e6 / perSecond
}

function megabytes(cost: Cost, runs: number): number {
  const work = cost.setUp()
  const before = bytesInUse()
  for (let run = 0; run < runs; run++) work.run()
  const held = bytesInUse() - before
  work.verify(runs)
  return held / 1e6
}

/** Only a growth case has a use for `n`. There are no peers, so a case throws if work was skipped. */
export async function measure(name: string, n: number): Promise<Measurement> {
  if (name in growths) return { figure: milliseconds(growths[name], n) }
  const cost = costs[name]
  const { measured } = cost
  return {
    figure: measured.unit === 'MB' ? megabytes(cost, measured.runs) : await microseconds(cost),
  }
}

/** Does a little of the work with nothing timed, and throws if any was skipped. */
export function check(name: string, n: number): null {
  if (name in growths) {
    const trial = growths[name].setUp(n)
    trial.run()
    verify(trial, n)
    return null
  }
  const work = costs[name].setUp()
  for (let run = 0; run < CHECKED_RUNS; run++) {
    work.prepare?.()
    work.run()
  }
  work.verify(CHECKED_RUNS)
  return null
}
