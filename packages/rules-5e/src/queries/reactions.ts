import { chanceOfAtLeast, NO_EDGE } from '@encounter-lab/tabletop/d20.ts'
import type { Step } from '../schema/steps.ts'
import type { Power } from '../state/power.ts'
import type { Use } from '../state/use.ts'
import type { Question } from './question.ts'

/** The chance that a step turns the roll that it answers. Undefined if it has nothing to do with rolls. */
export function chanceToTurnRoll(event: Use, step: Step): number | undefined {
  if (step.do === 'guard' || step.do === 'boost') {
    const { count = 0, sides = 1, bonus = 0 } = step.dice ?? {}
    const short = event.d20.margin - event.d20.addedByReactions - step.by - bonus
    if (short <= count) return 1
    // Exact for one die, which is all that any feature rolls.
    return Math.max(0, (count * sides - short + 1) / (count * (sides - 1) + 1))
  }
  if (step.do !== 'reroll' && step.do !== 'setFace') return undefined
  const { isAttack, isSuccess, neededFace, addedByReactions } = event.d20
  const needed = neededFace - (step.do === 'reroll' ? (step.bonus ?? 0) : 0)
  const faceFor = (least: number): number => (isAttack ? Math.max(2, Math.min(20, least)) : least)
  if (step.do === 'setFace')
    return Number(
      isSuccess
        ? step.face < faceFor(needed + addedByReactions)
        : step.face >= faceFor(needed - addedByReactions),
    )
  if (isSuccess) return 1 - chanceOfAtLeast(faceFor(needed + addedByReactions), NO_EDGE)
  const face = isAttack ? Math.min(20, needed) : needed
  const { faces, hasDisadvantage } = event.d20
  if (step.advantage)
    return chanceOfAtLeast(face, {
      advantage: 'a second try',
      disadvantage: hasDisadvantage ? 'as before' : null,
    })
  // Only the lower of two dice is rolled again.
  const isOtherEnough = faces.length === 2 && Math.max(...faces) >= face
  if (faces.length === 2 && isOtherEnough !== hasDisadvantage) return isOtherEnough ? 1 : 0
  return chanceOfAtLeast(face, NO_EDGE)
}

/** False for what could not turn the roll on the best of dice, or has no damage to lessen. */
export function couldMatter({ event }: Question, { steps: [first] }: Power): boolean {
  if (!event || !first) return true
  if (first.do === 'halve' || first.do === 'soften') return event.damage.total > 0
  return chanceToTurnRoll(event, first) !== 0
}
