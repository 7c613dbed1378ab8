import { feetBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { CONDITION } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse, type Use } from '@encounter-lab/rules-5e/state/use.ts'
import { worthOf } from './estimate/forecast.ts'
import { damageIn, hasHazards } from './estimate/hazards.ts'
import { type Situation, situationOf } from './estimate/situation.ts'
import { bonusMove, endOfTurnMove, grantedMove } from './movement/manoeuvres.ts'
import { necessity, tendDying } from './movement/necessities.ts'
import { bestShape, extraMovement, isAboutAllysMove, STAND } from './movement/shared-moves.ts'
import { act } from './plan/act.ts'
import type { Option } from './plan/aiming.ts'
import { choiceOf, optionOf } from './plan/aiming.ts'
import { continueMultiattack, freeExtraDamage, isDone } from './plan/obvious.ts'
import type { Search } from './plan/options.ts'
import { optionFor, overheadOf, searchOf } from './plan/options.ts'
import { bestOf, leastWorthIn } from './plan/plan.ts'
import { isHeldBack } from './plan/reserve.ts'
import { because, explained } from './reasons.ts'
import { WEIGHTS } from './weights.ts'

/** What is put on a weapon is lost with the throw. */
function imbuesThrownWeapon({ steps: [first] }: Power, { actor, target, power }: Use): boolean {
  return (
    first?.do === 'effect' &&
    !!first.effect.onWeapon &&
    feetBetween(actor, target) > (power?.attack?.reach ?? 0)
  )
}

function answerReaction(situation: Situation, question: Question): Decision {
  const { actor, powers, event, target = actor } = question
  const { powerIndex } = situation
  let best: Option | undefined
  for (const power of powers) {
    // The same spell from a higher slot only costs more.
    if (isHeldBack(actor, power) || (best?.power.spell && power.steps[0]?.do === 'guard')) continue
    if (event && imbuesThrownWeapon(power, event)) continue
    // One that fights from close by would only have to follow.
    if (power.steps[0]?.do === 'push' && !situation.profile.prefersRange && !hasHazards(target))
      continue
    const use = beginUse(actor, power, power.target?.aim === 'self' ? actor : target)
    if (event) use.event = event
    // A parry is worth nothing to keep, but a bonus action has other uses.
    const takesSlotOfTurn =
      actor === actor.fight.active &&
      actor.action + actor.bonus > 0 &&
      power.cost === 'reaction' &&
      !!power.spell?.slot
    const overhead =
      overheadOf(situation, powerIndex.of(power)) +
      (takesSlotOfTurn ? WEIGHTS.slotOfTheTurnInRounds * situation.profile.threat : 0) +
      (power.cost === 'bonus' ? WEIGHTS.priceOfBonusAction : 0)
    const value = worthOf(use, power.steps, situation) - overhead
    if (value > (best?.value ?? 0)) best = optionOf(power, value)
  }
  return best ? explained(situation, choiceOf(best), best) : PASS
}

/** Of legendary actions that differ in cost, the one that does most for each use that it takes. */
function bestForItsCost({ situation, question }: Search): Option | undefined {
  let best: Option | undefined
  for (const power of question.powers) {
    const info = situation.powerIndex.of(power)
    if (info.isMovement || whyIllegalPower(question, power)) continue
    const option = optionFor(searchOf(situation, question, 0), info)
    const most = best ? best.value / best.power.points : 0
    if (option && option.value / power.points > most) best = option
  }
  return best
}

function decideWith(isRuthless: boolean, question: Question): Decision {
  const { kind, actor, powers } = question
  if (question.placing || isAboutAllysMove(question)) return PASS
  if (kind === 'turn' && actor.is(CONDITION.prone) && !whyIllegal(question, STAND))
    return because(actor, STAND, 'getting up')
  if (kind === 'turn' && !actor.isAble && (actor.speed === 0 || damageIn(actor, actor) === 0))
    return PASS
  const needed = kind === 'turn' && necessity(question)
  if (needed) return needed
  const obvious =
    kind === 'reaction'
      ? freeExtraDamage(question)
      : kind === 'turn' &&
        (continueMultiattack(question) ??
          (actor.fight.turn.wonInRound === 0 && isDone(actor) && PASS))
  if (obvious) return obvious
  const situation = situationOf(actor, isRuthless)
  if (powers[0]?.on) return answerReaction(situation, question)
  if (kind === 'move') return grantedMove(situation, question)
  if (kind === 'turn' && !situation.enemies[0]?.hp && outcomeOf(actor.fight))
    return tendDying(question)
  if (kind === 'turn')
    return (
      bestShape(question) ??
      bonusMove(situation, question) ??
      act(situation, question) ??
      endOfTurnMove(situation, question)
    )
  const { powerIndex } = situation
  const search = searchOf(situation, question, 0)
  const [only] = powers.length === 1 ? powers : []
  const found = only
    ? optionFor(search, powerIndex.of(only))
    : kind === 'legendary' && powers.some(({ points }) => points > 1)
      ? bestForItsCost(search)
      : bestOf(search, powerIndex.costGroupsOf(powers))
  const best = found && found.value > leastWorthIn(search) ? found : undefined
  if (best) return explained(situation, choiceOf(best), best)
  return (
    (kind === 'legendary' &&
      !situation.profile.prefersRange &&
      extraMovement(question, situation.enemies, actor.compiled.reach, 'legendary')) ||
    PASS
  )
}

/** Weighs every option by what it does to both sides, and leaves the unconscious alone. */
export const smart: Tactic = (question) => decideWith(false, question)

export const ruthless: Tactic = (question) => decideWith(true, question)
