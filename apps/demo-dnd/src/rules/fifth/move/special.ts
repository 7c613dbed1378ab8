import { decide, questionOf } from '../decision.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Use } from '../state/use.ts'
import type { MoveStep } from '../vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../vocabulary/terms.ts'
import { place, settle } from './forced.ts'
import type { Stride } from './stride.ts'
import { grantedStride } from './stride.ts'
import { finishMove, walk } from './walk.ts'

export function moveQuestion(
  actor: Combatant,
  stride: Stride,
  target?: Combatant,
): ReturnType<typeof questionOf> {
  const question = questionOf('move', actor, [], target)
  question.stride = stride
  return question
}

/** Movement that an ability grants, on top of the turn's own. */
export function resolveMove(use: Use, step: MoveStep): void {
  const { actor } = use
  const stride = grantedStride(actor, step)
  if (!actor.isAble || stride.feet < FEET_PER_SQUARE) return
  const target = step.toward === 'target' ? use.target : undefined
  const question = moveQuestion(actor, stride, target)
  question.during = use.power
  const choice = decide(question)
  if (choice.kind !== 'move') return
  if (step.gait === 'teleport') {
    place(actor, choice.to, 'teleports')
    settle(actor)
    finishMove(actor)
  } else {
    walk(actor, stride, choice.to, use)
  }
}
