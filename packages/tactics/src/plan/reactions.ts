import { feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse, type Use } from '@encounter-lab/rules-5e/state/use.ts'
import { worthOf } from '../estimate/forecast.ts'
import { hasHazards } from '../estimate/hazards.ts'
import type { Situation } from '../estimate/situation.ts'
import { explained } from '../reasons.ts'
import { WEIGHTS } from '../weights.ts'
import { choiceOf, type Option, optionOf } from './aiming.ts'
import { overheadOf } from './options.ts'
import { isHeldBack } from './reserve.ts'

/** What is put on a weapon is lost with the throw. */
function imbuesThrownWeapon({ steps: [first] }: Power, { actor, target, power }: Use): boolean {
  return (
    first?.do === 'effect' &&
    !!first.effect.onWeapon &&
    feetBetween(actor, target) > (power?.attack?.reach ?? 0)
  )
}

function isPointless(
  { profile }: Situation,
  { actor, event, target = actor }: Question,
  power: Power,
): boolean {
  // One that fights from close by would only have to follow.
  const pushesAway = power.steps[0]?.do === 'push' && !profile.prefersRange && !hasHazards(target)
  return pushesAway || (!!event && imbuesThrownWeapon(power, event))
}

/** A parry is worth nothing to keep, but a bonus action and the turn's one slot have other uses. */
function priceInTurn({ actor, profile }: Situation, { cost, spell }: Power): number {
  if (cost === 'bonus') return WEIGHTS.priceOfBonusAction
  const takesSlot = cost === 'reaction' && !!spell?.slot && actor === actor.fight.active
  return takesSlot && actor.action + actor.bonus > 0
    ? WEIGHTS.slotOfTheTurnInRounds * profile.threat
    : 0
}

function bestAnswer(
  situation: Situation,
  question: Question,
  powers: readonly Power[],
): Option | undefined {
  const { actor, event, target = actor } = question
  let best: Option | undefined
  for (const power of powers) {
    // The same spell from a higher slot only costs more.
    if (best?.power.spell && power.steps[0]?.do === 'guard') continue
    if (isHeldBack(actor, power) || isPointless(situation, question, power)) continue
    const use = beginUse(actor, power, power.target?.aim === 'self' ? actor : target)
    if (event) use.event = event
    const overhead =
      overheadOf(situation, situation.powerIndex.of(power)) + priceInTurn(situation, power)
    const value = worthOf(use, power.steps, situation) - overhead
    if (value > (best?.value ?? 0)) best = optionOf(power, value)
  }
  return best
}

/** Abilities are asked about one by one. These are still to come, and would take the same reaction. */
function laterReactions({ actor, event, target = actor }: Question, power: Power): Power[] {
  if (!power.on || power.cost !== 'reaction') return []
  const choices = actor.compiled.answersTo(power.on)
  return choices
    .slice(1 + choices.findIndex((powers) => powers.includes(power)))
    .flat()
    .filter(
      (other) =>
        other.cost === 'reaction' &&
        !whyUnaffordable(actor, other) &&
        holds(other.when, actor, target, event),
    )
}

export function answerReaction(situation: Situation, question: Question): Decision {
  const best = bestAnswer(situation, question, question.powers)
  if (!best) return PASS
  const later = bestAnswer(situation, question, laterReactions(question, best.power))
  return later && later.value > best.value ? PASS : explained(situation, choiceOf(best), best)
}
