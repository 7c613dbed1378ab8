import type { Adviser, PlanOdds } from '@encounter-lab/lab/simulate/adviser.ts'
import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import { type Remote, releaseProxy, wrap } from 'comlink'
import type { History } from '../game/history.ts'
import { failureOf } from './failure.ts'

/** One worker serves every fight, and stays warm. */
let worker: { Adviser: Remote<typeof Adviser>; failure: Promise<never> } | undefined
let current: { history: History; adviser: Promise<Remote<Adviser>> } | undefined

function withAdviser<Value>(
  history: History,
  call: (adviser: Remote<Adviser>) => Promise<Value>,
): Promise<Value> {
  if (!worker) {
    const started = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' })
    worker = { Adviser: wrap<typeof Adviser>(started), failure: failureOf(started) }
  }
  if (current?.history !== history) {
    current?.adviser.then((adviser) => adviser[releaseProxy]())
    current = { history, adviser: new worker.Adviser(history.definitions) }
  }
  return Promise.race([current.adviser.then(call), worker.failure])
}

/** What `expert` decides in this state of the fight. */
export function advise(history: History, state: string): Promise<Decision | undefined> {
  return withAdviser(history, async (adviser) => await adviser.advise(state))
}

export function compareLatestAdvice(
  history: History,
  milliseconds: number,
): Promise<PlanOdds | undefined> {
  return withAdviser(history, (adviser) => adviser.compare(milliseconds))
}
