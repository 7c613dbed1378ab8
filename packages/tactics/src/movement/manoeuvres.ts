import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { commonOn } from '@encounter-lab/rules-5e/queries/effects.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import {
  grantedAllowance,
  turnAllowance,
} from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { damageIn } from '../estimate/hazards.ts'
import { profileOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import type { Option } from '../plan/aiming.ts'
import { choiceOf, isAvailable, optionOf, walkTo } from '../plan/aiming.ts'
import { hasFinishedMoving } from '../plan/obvious.ts'
import { searchOf } from '../plan/options.ts'
import { bestOf } from '../plan/plan.ts'
import { bestManoeuvre } from '../position/manoeuvre.ts'
import { squaresOfSpeed } from '../position/nearby-foe.ts'
import { Places } from '../position/places.ts'
import { because, explained } from '../reasons.ts'
import { WEIGHTS } from '../weights.ts'
import { closeIn, isCloseEnough, wantedRange } from './closing.ts'
import { answerMove, breakFree, chooseIfLegal, extraMovement, openDoor } from './shared-moves.ts'
import { trampleTo } from './walk-costs.ts'

function offered(question: Question, powers: readonly Power[]): Power | undefined {
  for (let at = 0; at < powers.length; at++) {
    const power = powers[at] as Power
    if (isAvailable(question, power)) return power
  }
  return undefined
}

const using = (power: Power): Choice => choiceOf(optionOf(power, 0))

/** A first blow or shot at a foe that should come within its range before its next turn. */
function readiedAttack({ actor, profile, position }: Situation): Option | undefined {
  let best: Option | undefined
  for (const power of [profile.blow, profile.shot]) {
    if (!power?.attack || (power.spell && commonOn(actor, 'concentration'))) continue
    const range = (power.attack.range ?? power.attack.reach ?? 0) / FEET_PER_SQUARE
    const isComing = position.foes.some((foe) => {
      const { creature } = foe
      const { prefersRange } = profileOf(creature)
      const short = foe.measure(actor).way - range
      return (
        creature.isAble &&
        short <= squaresOfSpeed(creature) &&
        (!prefersRange || range > 1) &&
        (short > 0 || foe.cover === TOTAL_COVER)
      )
    })
    const value = WEIGHTS.readying * position.caution * (profile.expectedDamages[power.index] ?? 0)
    if (isComing && value > (best?.value ?? 0)) best = optionOf(power, value)
  }
  return best
}

/** Straight for the nearest foe, where scoring the places nearby would not find the way. */
function advance(situation: Situation, question: Question): Decision | undefined {
  const { actor, enemies, profile, position } = situation
  const enemy = enemies[0] as Combatant
  const range = profile.prefersRange && !isInView(actor, enemy) ? profile.range : 1
  if (isCloseEnough(actor, enemy, range)) return undefined
  const to = closeIn(actor, enemies, range)
  if (!to) {
    const choice =
      openDoor(question, enemy) ??
      extraMovement(question, enemies, range, 'bonus') ??
      breakFree(question) ??
      extraMovement(question, enemies, range, 'action')
    return choice && because(actor, choice, 'nothing is in reach yet')
  }
  // With nothing else to do, it wades through what it can spare, and the more as a fight drags on.
  const patience = WEIGHTS.impatiencePerRound * profile.threat * position.quietRounds
  const spare =
    actor.hp *
    Math.min(WEIGHTS.mostHpSparedForHazards, WEIGHTS.hpSparedForHazards * actor.fight.round)
  return situation.places.costOfWalkTo(to) <= patience + spare
    ? because(actor, walkTo(to), 'closing in')
    : undefined
}

/** A bonus Dash or leap that would bring a foe into reach for the action, or a run through foes. */
export function bonusMove(situation: Situation, question: Question): Decision | undefined {
  const { actor, enemies, profile } = situation
  const enemy = enemies[0]
  const run = offered(question, situation.powerIndex.tramples)
  if (run && trampleTo(situation, grantedAllowance(actor, run.steps[0] as MoveStep)))
    return because(actor, using(run), 'running foes down')
  if (
    !enemy ||
    profile.prefersRange ||
    actor.action === 0 ||
    situation.powerIndex.bonusMoves.length === 0
  )
    return undefined
  const short =
    gapBetween(actor, enemy) - actor.compiled.reach - turnAllowance(actor).feet / FEET_PER_SQUARE
  const isWithinBonusMove = short > 0 && short * FEET_PER_SQUARE <= actor.speed / 2 + 15
  const isAlone = enemies.length > situation.allies && !situation.weightsOf(enemy).hasFoeInReach()
  if (!isWithinBonusMove || actor.feetMoved > 0 || isAlone) return undefined
  const other = bestOf(searchOf(situation, question, 0), situation.powerIndex.secondaries)
  if (other && other.value > WEIGHTS.bonusMoveInRounds * profile.threat) return undefined
  const choice = extraMovement(question, enemies, actor.compiled.reach, 'bonus')
  return choice && because(actor, choice, 'to reach a foe this turn')
}

/** A Dash, a Disengage or the like that is worth more than `floor`. A Dodge waits until it has moved. */
export function manoeuvre(
  situation: Situation,
  question: Question,
  cost: 'action' | 'bonus',
  floor: number,
  beside?: Power,
): Decision | undefined {
  const best = bestManoeuvre(situation, question, cost, floor, beside)
  return best && explained(situation, choiceOf(best), best)
}

/** What a place has over the one that the creature is in. */
function reasonToMove({ actor, position }: Situation, { x, y, z }: Point): string {
  const space = boxAt(x, y, z, actor.span)
  if (damageIn(actor, space) < damageIn(actor, actor)) return 'out of a harmful place'
  const [before, after] = [actor, space].map((one) => position.dangerAt(one)) as [number, number]
  return after < before
    ? 'to where its foes can do less harm next round'
    : 'to where it can do more next turn'
}

function moveToBestPlace(situation: Situation): Decision | undefined {
  const { actor, places } = situation
  const to = hasFinishedMoving(actor) ? undefined : places.destination()?.to
  return to && because(actor, walkTo(to), actor.fight.explains ? reasonToMove(situation, to) : '')
}

/** For a turn in which nothing is worth its action. */
function idleMove(situation: Situation, question: Question): Decision | undefined {
  const { actor, enemies, position, profile } = situation
  const [nearest] = position.foes
  const isFar =
    !!nearest &&
    nearest.measure(actor).way > WEIGHTS.movesToFarFoe * squaresOfSpeed(actor) + nearest.reach
  const isLost =
    (isFar || !actor.fight.terrain.hasDistanceMaps) && !isInView(actor, enemies[0] as Combatant)
  const forward =
    (isLost || position.caution < 1 || position.mustClose) && advance(situation, question)
  if (forward) return forward
  if (actor.action === 0) return undefined
  const least = WEIGHTS.leastGainOfMove * profile.threat
  const best = bestManoeuvre(situation, question, 'action', least)
  const movesFirst =
    !best ||
    !situation.powerIndex.manoeuvres.some(({ power, dodges }) => power === best.power && !dodges)
  const move =
    movesFirst &&
    (moveToBestPlace(situation) ??
      openDoor(question, enemies[0] as Combatant) ??
      breakFree(question))
  if (move) return move
  const readied = movesFirst && readiedAttack(situation)
  if (
    readied &&
    readied.value > (best?.value ?? 0) &&
    !whyIllegal(question, choiceToReady(readied.power))
  )
    return because(actor, choiceToReady(readied.power), 'a foe will come to it')
  const dodge = situation.powerIndex.manoeuvres.find(
    ({ power, dodges }) => dodges && power.isStandard,
  )
  const choice = best ? choiceOf(best) : chooseIfLegal(question, dodge?.power)
  return choice && because(actor, choice, 'nothing is worth attacking from here')
}

/** What is left of a turn once nothing more is worth using. */
export function endOfTurnMove(situation: Situation, question: Question): Decision {
  const { actor, profile, enemies, powerIndex } = situation
  if (enemies.length === 0) return PASS
  if (profile.isMindless && situation.isBesideFoe && actor.action === 0) return PASS
  const hasActed = actor.action === 0 && actor.isAble
  const vanish = hasActed && offered(question, powerIndex.vanishes)
  if (vanish) return because(actor, using(vanish), 'out of reach until it strikes again')
  const isIdle =
    actor.action > 0 || (actor.speedMultiple > 1 && actor.bonus > 0 && actor.lastAttack === null)
  const hides = situation.position.caution > 0 && offered(question, powerIndex.hides)
  const hiding = hides ? WEIGHTS.hiding * profile.threat : 0
  const move =
    manoeuvre(situation, question, 'bonus', WEIGHTS.leastGainOfMove * profile.threat + hiding) ??
    (isIdle ? idleMove(situation, question) : undefined) ??
    (isIdle && actor.runLength > 0 && situation.position.mustClose
      ? undefined
      : moveToBestPlace(situation))
  return move ?? (hides ? because(actor, using(hides), 'out of view, to strike unseen') : PASS)
}

/** Where to go with movement that an ability gives. */
export function grantedMove(situation: Situation, question: Question): Decision {
  const { actor, enemies, profile } = situation
  const { allowance, during, target } = question
  const [enemy] = target ? [target] : enemies
  if (!allowance || !enemy) return PASS
  const next = during?.steps.find((step) => step.do === 'use')
  const isInPlace =
    actor === actor.fight.active && actor.action > 0 && actor.fight.turn.plannedPower !== null
  if (isInPlace && !next && !allowance.step?.toward && !allowance.step?.trample) return PASS
  const isFree =
    !next &&
    !allowance.step?.toward &&
    !(actor.action > 0 && question.actor === actor.fight.active && !profile.prefersRange)
  const stand = allowance.step?.trample
    ? trampleTo(situation, allowance)
    : isFree
      ? new Places(situation, allowance).destination()
      : undefined
  if (stand && !whyIllegal(question, walkTo(stand.to))) return walkTo(stand.to)
  if (isFree) return PASS
  const range = next
    ? wantedRange(actor, actor.compiled.named(next.options), enemy, situation)
    : Math.max(1, actor.compiled.reach)
  return answerMove(question, target ? [target] : enemies, range)
}
