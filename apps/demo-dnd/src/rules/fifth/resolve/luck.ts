import { rollDamage } from '../../attack-roll.ts'
import { rollD20 } from '../../d20.ts'
import type { Dice } from '../../dice.ts'
import type { Use } from '../state/use.ts'
import type { Step } from '../vocabulary/steps.ts'
import { runSteps } from './steps.ts'

/** Adds to the AC against the attack being answered, or to the failed roll. */
export function swing(
  { actor, name: cause, event }: Use,
  by: number,
  dice: Dice | undefined,
): void {
  event.swing += by
  if (!dice) return
  const { fight, entity } = actor
  const { total } = rollDamage(fight.world, dice, false)
  fight.report?.({
    kind: 'luck',
    actor: entity,
    cause,
    sides: dice.sides,
    die: total,
    rerolled: false,
  })
  event.swing += total
}

/** The new face stands, for better or worse. */
export function reroll(
  { actor, name: cause, event }: Use,
  step: Extract<Step, { do: 'reroll' }>,
): void {
  const { fight, entity } = actor
  const { kept } = rollD20(fight.world, {
    advantage: step.advantage ? cause : null,
    disadvantage: null,
  })
  fight.report?.({ kind: 'luck', actor: entity, cause, sides: 20, die: kept, rerolled: true })
  const isAttack = event.attack && !event.challenge
  const margin = Math.max(0, event.need - kept - (step.bonus ?? 0))
  event.face = kept
  event.margin =
    isAttack && kept === 20 ? 0 : isAttack && kept === 1 ? Number.POSITIVE_INFINITY : margin
}

export function gamble(use: Use, step: Extract<Step, { do: 'chance' }>): void {
  const { fight, entity: actor } = use.target
  const face = fight.die(step.sides)
  fight.report?.({ kind: 'chance', actor, cause: use.name, sides: step.sides, die: face })
  runSteps(use, (face >= step.atLeast ? step.steps : step.otherwise) ?? [])
}
