import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { hasFinishedMoving } from './plan/obvious.ts'
import { because } from './reasons.ts'
import { reckless } from './reckless.ts'
import { distinctPlans } from './search/candidates.ts'
import type { Verdict } from './search/halving.ts'
import { bestByPlayouts } from './search/halving.ts'
import { Trials } from './search/trials.ts'
import { ruthless, smart } from './smart.ts'

/** Turns of playouts for the choice of an action, and for each lesser choice. Counted, not timed, so that it is deterministic. */
const TURNS_FOR_ACTION = 2400
const TURNS_FOR_REST = 800

/** The tactics that never search, and so can play on in a fork. */
export const QUICK_TACTICS = { smart, ruthless, reckless } satisfies Record<string, Tactic>

/** Undefined where there is nothing to search: outside its own turn, in the middle of a plan or at its end, or with one plan. */
export function verdictOn(question: Question, usual: Decision, effort = 1): Verdict | undefined {
  const { kind, actor } = question
  const { fight } = actor
  if (
    kind !== 'turn' ||
    fight.turn.plannedPower !== null ||
    usual.kind === 'stand' ||
    (usual.kind === 'pass' && hasFinishedMoving(actor)) ||
    outcomeOf(fight)
  )
    return undefined
  const plans = distinctPlans(question, usual)
  if (plans.length < 2) return undefined
  const turns = actor.action > 0 && actor.feetMoved === 0 ? TURNS_FOR_ACTION : TURNS_FOR_REST
  return bestByPlayouts(new Trials(question, QUICK_TACTICS), plans, effort * turns)
}

/** The best plan, with its own reason and that of the search. */
export function decisionOf({ actor }: Question, { best: { decision }, plans }: Verdict): Decision {
  const { reason = 'nothing more is worth its cost' } = decision
  return because(actor, decision, `${reason}. It played out best of ${plans} plans`)
}

/** Plays out the best few plans of `smart`, with the same dice for all, and keeps the best. */
export function expert(question: Question): Decision {
  const usual = smart(question)
  const verdict = verdictOn(question, usual)
  if (!verdict) return usual
  return decisionOf(question, verdict)
}
