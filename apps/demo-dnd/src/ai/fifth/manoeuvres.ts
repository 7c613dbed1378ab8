import { gapBetween } from '../../rules/fifth/board/box.ts'
import type { Choice, Decision, Question } from '../../rules/fifth/decision.ts'
import { PASS } from '../../rules/fifth/decision.ts'
import { refuse } from '../../rules/fifth/legal.ts'
import type { Stride } from '../../rules/fifth/move/stride.ts'
import { grantedStride, turnStride } from '../../rules/fifth/move/stride.ts'
import { isInView } from '../../rules/fifth/resolve/senses.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { MoveStep } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import { choiceOf, isOnHand, optionOf, walkTo } from './aiming.ts'
import { closeIn, isCloseEnough, wantedRange } from './closing.ts'
import { costOfWalk, hasHazards, trampleTo } from './footwork.ts'
import { answerMove, breakFree, hurry, openDoor } from './habits.ts'
import { profileOf } from './profile.ts'
import { because } from './reasons.ts'
import { retreat, stepOut } from './refuge.ts'
import type { Situation } from './situation.ts'

function offered(question: Question, powers: readonly Power[]): Power | undefined {
  for (let at = 0; at < powers.length; at++) {
    const power = powers[at] as Power
    if (isOnHand(question, power)) return power
  }
  return undefined
}

const using = (power: Power): Choice => choiceOf(optionOf(power, 0))

/** Out of melee, by a free walk, a quick Disengage or a teleport, if it would rather shoot. */
export function getClear(situation: Situation, question: Question): Decision | undefined {
  const { actor, profile, marks } = situation
  const nearest = marks[0]
  if (
    !profile.prefersRange ||
    !nearest ||
    gapBetween(actor, nearest) > Math.max(1, nearest.kit.reach)
  )
    return undefined
  const stride = turnStride(actor)
  const stand = retreat(situation, stride)
  if (stand) return because(actor, walkTo(stand.to), 'getting out of melee')
  const slip = offered(question, situation.playbook.slips)
  const unwatched: Stride = {
    ...stride,
    step: { do: 'move', gait: 'speed', distance: 'full', safe: true },
  }
  if (slip && !actor.flags.disengaged && retreat(situation, unwatched))
    return because(actor, using(slip), 'slipping out of melee')
  const blink = offered(question, situation.playbook.blinks)
  const gain = blink && retreat(situation, grantedStride(actor, blink.steps[0] as MoveStep))?.gain
  return blink && gain && gain > 1.5 * situation.playbook.of(blink).price
    ? because(actor, using(blink), 'blinking out of melee')
    : undefined
}

/** With an action to spare and a foe about to arrive, a first blow or a guard beats running to meet it. */
function brace(situation: Situation, question: Question): Decision | undefined {
  const { actor, marks } = situation
  if (actor.action === 0) return undefined
  const isComing = marks.some((foe) => {
    const { prefersRange } = profileOf(foe)
    return (
      foe.isAble &&
      !prefersRange &&
      gapBetween(actor, foe) <= foe.speed / FEET_PER_SQUARE + foe.kit.reach &&
      isInView(actor, foe)
    )
  })
  // Both sides could otherwise wait for each other.
  if (!isComing || (actor.fight.round > 2 && actor.fight.round % 2 === 1)) return undefined
  const { punches } = situation.profile
  const [blow] = actor.kit.meleeAttacks.toSorted(
    (one, other) => (punches[other.index] ?? 0) - (punches[one.index] ?? 0),
  )
  const ready: Choice | undefined = blow && { kind: 'ready', power: blow.id }
  return ready && !refuse(question, ready)
    ? because(actor, ready, 'the foe will come to it')
    : undefined
}

function advance(situation: Situation, question: Question, range: number): Decision | undefined {
  const { actor, marks, profile } = situation
  const mark = marks[0]
  if (!mark || isCloseEnough(actor, mark, range)) return undefined
  const to = closeIn(actor, marks, range)
  const cost = to && costOfWalk(situation, turnStride(actor, to.z), to)
  // With nothing else to do, it wades through what it can spare, and the more as a fight drags on.
  const isIdle = actor.action > 0 || actor.speedMultiple > 1
  const patience = isIdle ? 0.2 * profile.threat * (actor.fight.round - 1) : 0
  const spare = isIdle && hasHazards(actor) ? 0.25 * actor.hp * situation.dearness : 0
  if (to && cost !== undefined && cost <= patience + spare)
    return because(actor, walkTo(to), 'closing in')
  if (to) return undefined
  const door = openDoor(question, mark)
  if (door) return because(actor, door, 'a foe is behind it')
  if (actor.action === 0) return undefined
  const braced = brace(situation, question)
  if (braced) return braced
  const choice =
    hurry(question, marks, range, 'bonus') ??
    breakFree(question) ??
    hurry(question, marks, range, 'action')
  return choice && because(actor, choice, 'nothing is in reach yet')
}

/** A bonus Dash or leap that would bring a foe into reach for the action, or a run through foes. */
export function spurt(situation: Situation, question: Question): Decision | undefined {
  const { actor, marks, profile } = situation
  const mark = marks[0]
  const run = offered(question, situation.playbook.tramples)
  if (run && trampleTo(situation, grantedStride(actor, run.steps[0] as MoveStep)))
    return because(actor, using(run), 'running foes down')
  if (
    !mark ||
    profile.prefersRange ||
    actor.action === 0 ||
    situation.playbook.hurries.length === 0
  )
    return undefined
  const short = gapBetween(actor, mark) - actor.kit.reach - turnStride(actor).feet / FEET_PER_SQUARE
  const isWithinASpurt = short > 0 && short * FEET_PER_SQUARE <= actor.speed / 2 + 15
  const choice =
    isWithinASpurt && actor.feetMoved === 0
      ? hurry(question, marks, actor.kit.reach, 'bonus')
      : undefined
  return choice && because(actor, choice, 'to reach a foe this turn')
}

/** What is left of a turn once nothing more is worth using. */
export function windDown(situation: Situation, question: Question): Decision {
  const { actor, profile, marks } = situation
  const mark = marks[0]
  if (!mark) return PASS
  const stride = turnStride(actor)
  const hasActed = actor.action === 0 && actor.isAble
  const isShy =
    profile.prefersRange ||
    (actor.flags.flyby && actor.attackTags.length > 0 && actor.status.fly > 0)
  const away =
    hasActed && isShy && actor.runLength === 0
      ? (getClear(situation, question) ?? retreat(situation, stride))
      : stepOut(situation, stride)
  if (away)
    return 'gain' in away ? because(actor, walkTo(away.to), 'keeping out of harm’s way') : away
  const range = profile.prefersRange ? Math.min(profile.range, 12) : Math.max(1, actor.kit.reach)
  // With nothing to shoot from afar, as in fog or darkness, it has to come close.
  const forward =
    hasActed && isShy
      ? undefined
      : (advance(situation, question, range) ??
        (actor.action > 0 ? advance(situation, question, 1) : undefined))
  if (forward) return forward
  const hide = offered(question, situation.playbook.hides)
  if (hide) return because(actor, using(hide), 'out of view, to strike unseen')
  const dodge = offered(question, situation.playbook.dodges)
  return dodge && actor.action > 0
    ? (breakFree(question) ?? because(actor, using(dodge), 'there is nothing better to do'))
    : PASS
}

/** Where to go with movement that an ability gives. */
export function grantedMove(situation: Situation, question: Question): Decision {
  const { actor, marks, profile } = situation
  const { stride, during, target } = question
  const [mark] = target ? [target] : marks
  if (!stride || !mark) return PASS
  const next = during?.steps.find((step) => step.do === 'use')
  const isShy = profile.prefersRange && !next && !stride.step?.toward
  const stand = stride.step?.trample
    ? trampleTo(situation, stride)
    : isShy
      ? retreat(situation, stride)
      : undefined
  if (stand && !refuse(question, walkTo(stand.to))) return walkTo(stand.to)
  if (isShy) return PASS
  const range = next
    ? wantedRange(actor, actor.kit.named(next.options), mark, situation)
    : Math.max(1, actor.kit.reach)
  return answerMove(question, target ? [target] : marks, range)
}
