import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import type { MoveAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import {
  grantedAllowance,
  turnAllowance,
} from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import type { Choice, Decision, Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { choiceToReady, PASS } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import type { MoveStep } from '@encounter-lab/rules-5e/schema/steps.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { hasHazards } from '../estimate/hazards.ts'
import { profileOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import { choiceOf, isAvailable, optionOf, walkTo } from '../plan/aiming.ts'
import { because } from '../reasons.ts'
import { WEIGHTS } from '../weights.ts'
import { closeIn, isCloseEnough, wantedRange } from './closing.ts'
import { retreat, stepOut } from './retreat.ts'
import { answerMove, breakFree, extraMovement, openDoor } from './shared-moves.ts'
import { costOfWalk, trampleTo } from './walk-costs.ts'

function offered(question: Question, powers: readonly Power[]): Power | undefined {
  for (let at = 0; at < powers.length; at++) {
    const power = powers[at] as Power
    if (isAvailable(question, power)) return power
  }
  return undefined
}

const using = (power: Power): Choice => choiceOf(optionOf(power, 0))

/** Out of melee, by a free walk, a quick Disengage or a teleport, if it would rather shoot. */
export function leaveMelee(situation: Situation, question: Question): Decision | undefined {
  const { actor, profile, enemies } = situation
  const nearest = enemies[0]
  if (
    !profile.prefersRange ||
    !nearest ||
    gapBetween(actor, nearest) > Math.max(1, nearest.compiled.reach)
  )
    return undefined
  const allowance = turnAllowance(actor)
  const stand = retreat(situation, allowance)
  if (stand) return because(actor, walkTo(stand.to), 'getting out of melee')
  const disengage = offered(question, situation.powerIndex.disengages)
  const unwatched: MoveAllowance = {
    ...allowance,
    step: { do: 'move', gait: 'speed', distance: 'full', safe: true },
  }
  if (disengage && !actor.flags.disengaged && retreat(situation, unwatched))
    return because(actor, using(disengage), 'slipping out of melee')
  const teleport = offered(question, situation.powerIndex.teleports)
  const gain =
    teleport && retreat(situation, grantedAllowance(actor, teleport.steps[0] as MoveStep))?.gain
  return teleport &&
    gain &&
    gain > WEIGHTS.teleportOverPrice * situation.powerIndex.of(teleport).price
    ? because(actor, using(teleport), 'blinking out of melee')
    : undefined
}

/** With an action to spare and a foe about to arrive, a first blow or a guard beats running to meet it. */
function readyAttack(situation: Situation, question: Question): Decision | undefined {
  const { actor, enemies } = situation
  if (actor.action === 0) return undefined
  const isComing = enemies.some((foe) => {
    const { prefersRange } = profileOf(foe)
    return (
      foe.isAble &&
      !prefersRange &&
      gapBetween(actor, foe) <= foe.speed / FEET_PER_SQUARE + foe.compiled.reach &&
      isInView(actor, foe)
    )
  })
  // Both sides could otherwise wait for each other.
  if (!isComing || (actor.fight.round > 2 && actor.fight.round % 2 === 1)) return undefined
  const { expectedDamages } = situation.profile
  const [blow] = actor.compiled.meleeAttacks.toSorted(
    (one, other) => (expectedDamages[other.index] ?? 0) - (expectedDamages[one.index] ?? 0),
  )
  const ready: Choice | undefined = blow && choiceToReady(blow)
  return ready && !whyIllegal(question, ready)
    ? because(actor, ready, 'the foe will come to it')
    : undefined
}

function advance(situation: Situation, question: Question, range: number): Decision | undefined {
  const { actor, enemies, profile } = situation
  const enemy = enemies[0]
  if (!enemy || isCloseEnough(actor, enemy, range)) return undefined
  const to = closeIn(actor, enemies, range)
  const cost = to && costOfWalk(situation, turnAllowance(actor, to.z), to)
  // With nothing else to do, it wades through what it can spare, and the more as a fight drags on.
  const isIdle = actor.action > 0 || actor.speedMultiple > 1
  const patience = isIdle
    ? WEIGHTS.impatiencePerRound * profile.threat * (actor.fight.round - 1)
    : 0
  const spare =
    isIdle && hasHazards(actor) ? WEIGHTS.hpSparedForHazards * actor.hp * situation.allyHpWeight : 0
  if (to && cost !== undefined && cost <= patience + spare)
    return because(actor, walkTo(to), 'closing in')
  if (to) return undefined
  const door = openDoor(question, enemy)
  if (door) return because(actor, door, 'a foe is behind it')
  if (actor.action === 0) return undefined
  const readied = readyAttack(situation, question)
  if (readied) return readied
  const choice =
    extraMovement(question, enemies, range, 'bonus') ??
    breakFree(question) ??
    extraMovement(question, enemies, range, 'action')
  return choice && because(actor, choice, 'nothing is in reach yet')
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
  const choice =
    isWithinBonusMove && actor.feetMoved === 0
      ? extraMovement(question, enemies, actor.compiled.reach, 'bonus')
      : undefined
  return choice && because(actor, choice, 'to reach a foe this turn')
}

/** What is left of a turn once nothing more is worth using. */
export function endOfTurnMove(situation: Situation, question: Question): Decision {
  const { actor, profile, enemies } = situation
  const enemy = enemies[0]
  if (!enemy) return PASS
  const allowance = turnAllowance(actor)
  const hasActed = actor.action === 0 && actor.isAble
  const vanish = hasActed && offered(question, situation.powerIndex.vanishes)
  if (vanish) return because(actor, using(vanish), 'out of reach until it strikes again')
  const keepsDistance =
    profile.prefersRange || (actor.flags.flyby && actor.lastAttack !== null && actor.status.fly > 0)
  const away =
    hasActed && keepsDistance && actor.runLength === 0
      ? (leaveMelee(situation, question) ?? retreat(situation, allowance))
      : stepOut(situation, allowance)
  if (away)
    return 'gain' in away ? because(actor, walkTo(away.to), 'keeping out of harm’s way') : away
  const range = profile.prefersRange
    ? Math.min(profile.range, 12)
    : Math.max(1, actor.compiled.reach)
  // With nothing to shoot from afar, as in fog or darkness, it has to come close.
  const forward =
    hasActed && keepsDistance
      ? undefined
      : (advance(situation, question, range) ??
        (actor.action > 0 ? advance(situation, question, 1) : undefined))
  if (forward) return forward
  const hide = offered(question, situation.powerIndex.hides)
  if (hide) return because(actor, using(hide), 'out of view, to strike unseen')
  const dodge = offered(question, situation.powerIndex.dodges)
  return dodge && actor.action > 0
    ? (breakFree(question) ?? because(actor, using(dodge), 'there is nothing better to do'))
    : PASS
}

/** Where to go with movement that an ability gives. */
export function grantedMove(situation: Situation, question: Question): Decision {
  const { actor, enemies, profile } = situation
  const { allowance, during, target } = question
  const [enemy] = target ? [target] : enemies
  if (!allowance || !enemy) return PASS
  const next = during?.steps.find((step) => step.do === 'use')
  const keepsDistance = profile.prefersRange && !next && !allowance.step?.toward
  const stand = allowance.step?.trample
    ? trampleTo(situation, allowance)
    : keepsDistance
      ? retreat(situation, allowance)
      : undefined
  if (stand && !whyIllegal(question, walkTo(stand.to))) return walkTo(stand.to)
  if (keepsDistance) return PASS
  const range = next
    ? wantedRange(actor, actor.compiled.named(next.options), enemy, situation)
    : Math.max(1, actor.compiled.reach)
  return answerMove(question, target ? [target] : enemies, range)
}
