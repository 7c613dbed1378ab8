import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { outcomeOf } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal, whyIllegalPower } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Decision, Question, Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import { worthOf } from './estimate/forecast.ts'
import { type Situation, situationOf } from './estimate/situation.ts'
import { bonusMove, endOfTurnMove, grantedMove, manoeuvre } from './movement/manoeuvres.ts'
import { necessity, tendDying } from './movement/necessities.ts'
import { bestShape, extraMovement, STAND } from './movement/shared-moves.ts'
import type { Option } from './plan/aiming.ts'
import { choiceOf, isHeldBack, optionOf, walkTo } from './plan/aiming.ts'
import { continueMultiattack, freeExtraDamage, isDone } from './plan/obvious.ts'
import type { Search } from './plan/options.ts'
import { optionFor, overheadOf, searchOf } from './plan/options.ts'
import { bestOf, leastWorthIn, planFor, rivalOf } from './plan/plan.ts'
import { wayTo } from './plan/walk-first.ts'
import { because, explained } from './reasons.ts'
import { WEIGHTS } from './weights.ts'

function squaresLeft(actor: Combatant): number {
  return Math.floor(
    turnAllowance(actor).feet / FEET_PER_SQUARE / (actor.is(CONDITION.prone) ? 2 : 1),
  )
}

/** Whether an option only pays through the attacks that follow it. */
function preparesAttack({ actor }: Situation, { power, target = actor }: Option): boolean {
  const [first] = power.steps
  if (first?.do !== 'effect' || power.harms) return false
  return target === actor
    ? !!first.effect.until && (first.effect.until.turns ?? 1) === 1
    : actor.opposes(target)
}

/** Hunter's Mark and its like go on the creature about to be attacked. Brief advantage needs an attack to follow. */
function fittedToMain(
  search: Search,
  secondary: Option | undefined,
  main: Option | undefined,
): Option | undefined {
  const { situation } = search
  if (!secondary || !preparesAttack(situation, secondary)) return secondary
  if (!main?.power.attack || !main.target) return undefined
  if (situation.powerIndex.of(secondary.power).endsMovement) {
    const { here, best } = situation.places
    if (here.cost - best.cost > secondary.value) return undefined
  }
  if (secondary.target === undefined || secondary.target === situation.actor) {
    const [first] = secondary.power.steps
    const { rolls = [], triggers } = first?.do === 'effect' ? first.effect : {}
    const use = beginUse(situation.actor, main.power, main.target)
    const hasEdge = previewAttack(use, main.power.attack).advantage !== null
    const onHitBonus = triggers?.find(({ on }) => on === 'hits')
    if (onHitBonus && !holds(onHitBonus.when, situation.actor, main.target, use)) return undefined
    const gives = rolls.find(({ on, edge }) => on.includes('attack') && edge === 'advantage')
    return gives && (hasEdge || !holds(gives.when, situation.actor, main.target, use))
      ? undefined
      : secondary
  }
  const option = optionFor(
    searchOf(situation, search.question, 0, main.target),
    situation.powerIndex.of(secondary.power),
  )
  return option && option.value > WEIGHTS.leastWorth ? option : undefined
}

/** A walk toward a foe in view leaves nothing to reconsider. One round a corner may show a better target. */
function isSettled(actor: Combatant, { target }: Option): boolean {
  return !!target && isInView(actor, target)
}

/** How often it looks again after finding a target out of reach. */
const MOST_REPLANS = 2

function actNow(situation: Situation, option: Option, main: Option | undefined): Decision {
  const { power } = option
  // It keeps at a Multiattack's target, and after a mere preparation, at what that was for.
  const keeps =
    option === main
      ? situation.powerIndex.of(power).isInMultiattack &&
        (!!power.attack?.reach || situation.enemies.length === 1)
      : !power.harms && (power.steps[0]?.do !== 'effect' || preparesAttack(situation, option))
  return choiceOf(option, keeps ? main : undefined)
}

/** A manoeuvre that does more than the action would, or one that spares the action a foe's blow. */
function manoeuvreFirst(
  { situation, question, leavingCost }: Search,
  main: Option,
): Decision | undefined {
  const { actor, profile, powerIndex, enemies } = situation
  if (actor.action === 0 || profile.isMindless || actor.fight.turn.plannedPower !== null)
    return undefined
  const wantsOut = profile.prefersRange
    ? gapBetween(actor, enemies[0] ?? actor) <= 1
    : main.nearTo !== undefined
  const slip =
    wantsOut &&
    leavingCost > 0 &&
    powerIndex.manoeuvres.length > 0 &&
    manoeuvre(situation, question, 'bonus', WEIGHTS.leastGainOfMove * profile.threat)
  if (slip) return slip
  return main.value < WEIGHTS.weakActionInRounds * profile.threat
    ? manoeuvre(situation, question, 'action', WEIGHTS.actionOverManoeuvre * main.value)
    : undefined
}

function act(situation: Situation, question: Question): Decision | undefined {
  const { actor } = situation
  let search = searchOf(situation, question, squaresLeft(actor))
  for (let replans = 0; ; replans++) {
    const { main, secondary: wanted } = planFor(search)
    const instead = main && replans === 0 && manoeuvreFirst(search, main)
    if (instead) return instead
    const secondary = main?.nearTo === undefined ? fittedToMain(search, wanted, main) : undefined
    const comesFirst =
      secondary &&
      secondary.nearTo === undefined &&
      (!secondary.power.harms || secondary.value > (main?.value ?? 0))
    const option = comesFirst ? secondary : (main ?? secondary)
    if (!option) return undefined
    const to =
      option.nearTo === undefined ? undefined : wayTo(situation, option, search.leavingCost)
    if (option.nearTo === undefined || to) {
      const next = option === main && isSettled(actor, option) ? option : undefined
      const decision = to ? walkTo(to, next) : actNow(situation, option, main)
      return actor.fight.explains && !decision.reason
        ? explained(
            situation,
            decision,
            option,
            option === main ? rivalOf(search, main) : undefined,
          )
        : decision
    }
    const barred = [...search.barred, option.target ?? actor]
    search = searchOf(
      situation,
      question,
      replans < MOST_REPLANS ? search.walk : 0,
      undefined,
      barred,
    )
  }
}

function answerReaction(situation: Situation, question: Question): Decision {
  const { actor, powers, event, target = actor } = question
  const { powerIndex } = situation
  let best: Option | undefined
  for (const power of powers) {
    // The same spell from a higher slot only costs more.
    if (isHeldBack(actor, power) || (best?.power.spell && power.steps[0]?.do === 'guard')) continue
    const use = beginUse(actor, power, power.target?.aim === 'self' ? actor : target)
    if (event) use.event = event
    // A parry is worth nothing to keep, but a bonus action has other uses.
    const overhead =
      overheadOf(situation, powerIndex.of(power)) +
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
  if (kind === 'turn' && actor.is(CONDITION.prone) && !whyIllegal(question, STAND))
    return because(actor, STAND, 'getting up')
  if (kind === 'turn' && !actor.isAble && actor.speed === 0) return PASS
  const needed = kind === 'turn' && necessity(question)
  if (needed) return needed
  const obvious =
    kind === 'reaction'
      ? freeExtraDamage(question)
      : kind === 'turn' &&
        (continueMultiattack(question) ??
          (actor.fight.turn.wonInRound === 0 && isDone(actor) && PASS))
  if (obvious) return obvious
  const situation = situationOf(actor, isRuthless || actor.flags.berserk)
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
