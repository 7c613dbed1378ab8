import { feetBetween, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { hasMultiattackLeft, hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { isConcealed } from '@encounter-lab/rules-5e/queries/hiding.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { damageIn } from '../estimate/hazards.ts'
import { preconditionsMetFor } from '../estimate/preconditions.ts'
import { expectedDamageOf, profileOf } from '../estimate/profile.ts'
import { because } from '../reasons.ts'
import { choiceOf, optionOf } from './aiming.ts'
import type { CostGroup } from './cost-groups.ts'
import { NEED } from './cost-groups.ts'
import { powerIndexOf } from './power-index.ts'
import { isHeldBack } from './reserve.ts'
import { actionsLeftOf } from './shortlist.ts'

/** Spares a survey where a turn has plainly nothing left in it: no means, and no call to move. */
export function isDone(actor: Combatant): boolean {
  const actionsLeft = actionsLeftOf(actor)
  if (actionsLeft & NEED.anyAction || damageIn(actor, actor) > 0) return false
  const { secondaries, hides, dispels, vanishes, manoeuvres } = powerIndexOf(actor)
  if (actionsLeft & NEED.bonus && vanishes.length > 0) return false
  if (actionsLeft & NEED.bonus && hides.length > 0 && isConcealed(actor)) return false
  for (let place = 0; place < secondaries.length; place++) {
    const { needs, power, precondition } = secondaries[place] as CostGroup
    if (
      (needs & ~actionsLeft) !== 0 ||
      !hasUses(actor, power) ||
      (power.when && !holds(power.when, actor, actor))
    )
      continue
    if (precondition === 0 || preconditionsMetFor(actor, dispels) & precondition) return false
  }
  if (actionsLeft & NEED.bonus && manoeuvres.some(({ power }) => power.cost === 'bonus'))
    return false
  return hasFinishedMoving(actor) || turnAllowance(actor, 1).feet < FEET_PER_SQUARE
}

/** Something that it has set up, as with Quivering Palm, can take the place of its next attack. */
function hasOpenedReplacement(actor: Combatant): boolean {
  return (
    actor.causedEffects.length > 0 &&
    !!actor.compiled
      .multiattackWithId(actor.multiattack)
      ?.next.some(
        ({ power: { replacesAttack, when } }) =>
          replacesAttack && when && holds(when, actor, actor),
      )
  )
}

/** The next blow of a Multiattack, at the foe that is still in its reach, needs no thought. */
export function continueMultiattack(question: Question): Decision | undefined {
  const { actor } = question
  const { turn } = actor.fight
  const target =
    turn.plannedPower !== null &&
    actor.runLength === 0 &&
    hasMultiattackLeft(actor) &&
    actor.fight.creatureAt(turn.plannedTarget)
  if (!target || target.isBeaten || hasRaisedGuard(target) || isProneAndApart(actor, target))
    return undefined
  if (hasOpenedReplacement(actor)) return undefined
  const blow = optionOf(actor.compiled.powerWithId(turn.plannedPower) as Power, 0, target)
  const choice = choiceOf(blow, blow)
  return feetBetween(actor, target) <= (blow.power.attack?.reach ?? -1) &&
    !isHeldBack(actor, blow.power) &&
    !whyIllegal(question, choice)
    ? because(actor, choice, 'its next attack on the same foe')
    : undefined
}

/** More damage on a hit, with nothing to spend or to weigh it against. */
export function freeExtraDamage({ actor, powers, event }: Question): Decision | undefined {
  const power = powers[0]
  if (power?.cost !== 'free' || power.steps[0]?.do !== 'extra' || !event) return undefined
  const { expectedDamages } = profileOf(actor)
  // Nothing that it could trade damage for matters to a foe that the blow should fell.
  const isFinal = (): boolean =>
    event.target.hp <=
    (expectedDamages[power.index] ?? 0) + expectedDamageOf(event.power?.attack?.hit)
  const isPlain = powerIndexOf(actor).of(power).price === 0 && (powers.length === 1 || isFinal())
  return isPlain ? because(actor, choiceOf(optionOf(power, 0)), 'it costs nothing') : undefined
}

/** It moves once after its last use, and again only for a Dash or a Disengage. It stays where it has hidden or readied. */
export function hasFinishedMoving(actor: Combatant): boolean {
  if (actor.readied !== null || (actor.action === 0 && commonOn(actor, 'hidden'))) return true
  return actor.runLength > 0 && actor.speedMultiple === 1 && !actor.flags.disengaged
}

/** A step closer would turn Disadvantage into Advantage. */
export function isProneAndApart(actor: Combatant, target: Combatant): boolean {
  return target.is(CONDITION.prone) && gapBetween(actor, target) > 1
}

/** It has raised a guard since the plan was made, as with Shield. */
export function hasRaisedGuard({ reaction, effects }: Combatant): boolean {
  return reaction === 0 && effects.some(({ spec }) => !!spec.ac && !!spec.until)
}
