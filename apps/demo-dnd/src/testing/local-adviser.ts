// The adviser without its worker, for tests.

import { Adviser, type PlanOdds } from '@encounter-lab/lab/simulate/adviser.ts'
import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { History } from '../ui/game/history.ts'

const adviserOf = memoized((history: History) => new Adviser(history.definitions))

export async function advise(history: History, state: string): Promise<Decision | undefined> {
  return structuredClone(adviserOf(history).advise(state))
}

export async function compareLatestAdvice(
  history: History,
  milliseconds: number,
): Promise<PlanOdds | undefined> {
  return adviserOf(history).compare(milliseconds)
}
