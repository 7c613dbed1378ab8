import { feetBetween, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { previewAttack } from '@encounter-lab/rules-5e/queries/attack.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToUse } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Situation } from '../estimate/situation.ts'
import { manoeuvre } from '../movement/manoeuvres.ts'
import { breakFree } from '../movement/shared-moves.ts'
import { because, explained } from '../reasons.ts'
import { WEIGHTS } from '../weights.ts'
import type { Option } from './aiming.ts'
import { choiceOf, optionOf, walkTo } from './aiming.ts'
import { guessFor } from './guesses.ts'
import type { Search } from './options.ts'
import { optionFor, searchOf } from './options.ts'
import { bestOf, planFor, rivalOf } from './plan.ts'
import { wayTo } from './walk-first.ts'

export function squaresLeft(actor: Combatant): number {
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

/** A ward on itself that its own attack would end, such as Sanctuary, waits until after that. */
function endsWithAttack({ actor }: Situation, { power, target = actor }: Option): boolean {
  const [first] = power.steps
  const { triggers, rolls } = first?.do === 'effect' && target === actor ? first.effect : {}
  // One that changes the attack, as Brutal Strike does, is no ward.
  if (rolls?.some(({ on }) => on.includes('attack'))) return false
  return !!triggers?.some(({ on, steps }) => on === 'attacks' && steps[0]?.do === 'end')
}

/**
 * Hunter's Mark and its like go on the creature about to be attacked, unless one hit will fell it.
 * Brief advantage needs an attack to follow.
 */
function fittedToMain(
  search: Search,
  secondary: Option | undefined,
  main: Option | undefined,
): Option | undefined {
  const { situation } = search
  const [unlocked] =
    secondary && !secondary.power.harms ? situation.powerIndex.of(secondary.power).unlocked : []
  // Shillelagh and its like are worth nothing unless the action that they open up is the best there is.
  if (unlocked?.cost === 'action')
    return guessFor(search, situation.powerIndex.of(unlocked)) > (main?.value ?? 0)
      ? secondary
      : undefined
  if (secondary && main?.power.harms && endsWithAttack(situation, secondary)) return undefined
  if (!secondary || !preparesAttack(situation, secondary)) return secondary
  if (!main?.power.attack || !main.target) return undefined
  if (secondary.power === situation.powerIndex.steadying) return undefined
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
  if (
    WEIGHTS.hitChance * main.target.hp <=
    (situation.profile.expectedDamages[main.power.index] ?? 0)
  )
    return undefined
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

/** Using an option, or walking to where it can be used. Undefined if there is no way there. */
export function firstStepOf(
  { situation, leavingCost }: Search,
  option: Option,
  main: Option | undefined,
): Decision | undefined {
  if (option.nearTo === undefined) return actNow(situation, option, main)
  const to = wayTo(situation, option, leavingCost)
  return (
    to && walkTo(to, option === main && isSettled(situation.actor, option) ? option : undefined)
  )
}

/** A manoeuvre that does more than the action would, or one that spares the action a foe's blow. */
function manoeuvreFirst(
  { situation, question, leavingCost }: Search,
  main: Option,
): Decision | undefined {
  const { actor, profile, enemies } = situation
  if (actor.action === 0 || profile.isMindless || actor.fight.turn.plannedPower !== null)
    return undefined
  const wantsOut = profile.prefersRange ? situation.isBesideFoe : main.nearTo !== undefined
  const least = WEIGHTS.leastGainOfMove * profile.threat
  const slip =
    wantsOut && leavingCost > 0 && manoeuvre(situation, question, 'bonus', least, main.power)
  if (slip) return slip
  const isHeldAway =
    actor.speed === 0 &&
    !profile.prefersRange &&
    gapBetween(actor, enemies[0] ?? actor) > actor.compiled.reach
  const breaking = isHeldAway && breakFree(question)
  if (breaking) return because(actor, breaking, 'to get at its foes')
  // One that must close gives up no attack for safety while it is in good health.
  const isWeak =
    main.value + main.walkCost * profile.attacks < WEIGHTS.weakActionInRounds * profile.threat
  return isWeak && (profile.prefersRange || actor.isBloodied)
    ? manoeuvre(situation, question, 'action', WEIGHTS.actionOverManoeuvre * main.value)
    : undefined
}

/** Giving up its movement for a better attack from where it is, if that beats the plan that moves. */
function steadyFirst({ situation, question }: Search, moving: Option): Decision | undefined {
  const { actor, powerIndex, profile } = situation
  const { steadying } = powerIndex
  if (
    !steadying ||
    actor.isAloft ||
    actor.action === 0 ||
    whyIllegal(question, choiceToUse(steadying))
  )
    return undefined
  const main =
    moving.nearTo === undefined && moving.power.attack
      ? moving
      : bestOf(searchOf(situation, question, 0), powerIndex.weapons)
  if (!main?.power.attack || !main.target) return undefined
  const { advantage } = previewAttack(beginUse(actor, main.power, main.target), main.power.attack)
  if (advantage !== null) return undefined
  const { here, best } = situation.places
  const opensFeature = situation.weightsOf(main.target).current().isEngaged ? 0 : profile.onHitBonus
  const gain = main.value * ((1 + WEIGHTS.attackWithAdvantage) * (1 + opensFeature) - 1)
  const lost = moving.value - main.value + WEIGHTS.positionAfterAction * (here.cost - best.cost)
  const option = optionOf(steadying, gain)
  return gain > lost ? explained(situation, choiceOf(option, main), option) : undefined
}

/** Preparations come first, then the better of two blows, and a walk up to a foe comes before a throw. */
function comesFirst(actor: Combatant, secondary: Option, main: Option | undefined): boolean {
  if (secondary.nearTo === undefined)
    return !secondary.power.harms || secondary.value > (main?.value ?? 0)
  const reach = main?.power.attack?.reach
  return (
    !!reach && !!main.target && secondary.power.harms && feetBetween(actor, main.target) > reach
  )
}

/** The next step of the best plan for the turn, if anything is worth using. */
export function act(situation: Situation, question: Question): Decision | undefined {
  const { actor } = situation
  const stays = situation.profile.isMindless && situation.isBesideFoe
  let search = searchOf(situation, question, stays ? 0 : squaresLeft(actor))
  for (let replans = 0; ; replans++) {
    const { main, secondary: wanted } = planFor(search)
    const instead =
      main &&
      replans === 0 &&
      wanted?.target?.hp !== 0 &&
      (steadyFirst(search, main) ?? manoeuvreFirst(search, main))
    if (instead) return instead
    const secondary = main?.nearTo === undefined ? fittedToMain(search, wanted, main) : undefined
    const option = secondary && comesFirst(actor, secondary, main) ? secondary : (main ?? secondary)
    if (!option) return undefined
    const decision = firstStepOf(search, option, main)
    if (decision)
      return actor.fight.explains
        ? explained(
            situation,
            decision,
            option,
            option === main ? rivalOf(search, main) : undefined,
          )
        : decision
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
