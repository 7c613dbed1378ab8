import { grantedAllowance } from '../../queries/movement/allowance.ts'
import { moveQuestion } from '../../queries/question.ts'
import type { MoveStep } from '../../schema/steps.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Use } from '../../state/use.ts'
import { decide } from '../decide.ts'
import { place, settle } from './forced.ts'
import { finishMove, walk } from './walk.ts'

/** Movement that an ability grants, on top of the turn's own. */
export function resolveMove(use: Use, step: MoveStep): void {
  const { actor } = use
  const allowance = grantedAllowance(actor, step)
  if (!actor.isAble || allowance.feet < FEET_PER_SQUARE) return
  const target = step.toward === 'target' ? use.target : undefined
  const question = moveQuestion(actor, allowance, target)
  question.during = use.power
  const choice = decide(question)
  if (choice.kind !== 'move') return
  if (step.gait === 'teleport') {
    place(actor, choice.to, 'teleports')
    settle(actor)
    finishMove(actor)
  } else {
    walk(actor, allowance, choice.to, use)
  }
}
