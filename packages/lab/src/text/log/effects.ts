import { SECOND_PHASE } from '@encounter-lab/content/second-phase.ts'
import type { Duration } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Ending, Obstacle } from '@encounter-lab/rules-5e/schema/events.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { COMMON_EFFECTS } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { Condition } from '@encounter-lab/rules-5e/schema/terms.ts'
import { TRIGGER_EVENT_TEXT } from '../abilities/terms.ts'
import { type LogLine, line } from '../log-line.ts'
import { aside, capitalized, diceText, listText, plural } from '../words.ts'
import type { EntryOf } from './entry.ts'
import { rolledText } from './hit-points.ts'

const CONCENTRATION = 'Concentration'
const DROPPED_TORCH = 'Dropped torch'
const LYING_IN_WAIT = COMMON_EFFECTS.lyingInWait.name

function endingText(why: Ending, by: string | undefined): string {
  const endings: Record<Exclude<Ending, TriggerEvent>, string> = {
    expired: 'its time is up',
    usedUp: 'used up',
    spentOnRoll: 'used up by the roll that follows',
    saved: 'passed the save',
    failedSave: 'failed the save',
    escaped: 'got free',
    freed: `ended by ${by}`,
    destroyed: 'destroyed',
    removed: `ended by ${by}`,
    replaced: `replaced by ${by}`,
    tied: `${by} has ended`,
    unneeded: 'the last of its effects has ended',
    sourceDied: `${by} is dead`,
    incapacitated: `${by} is incapacitated`,
    tooFar: `too far from ${by}`,
    letGo: `${by} lets go`,
    leftArea: 'out of the area',
    found: `found by ${by}`,
    seen: 'in plain view of a foe',
    stood: 'stood up',
    spatOut: `spat out by ${by}`,
    byHand: 'Corrected by hand',
  }
  return why in endings
    ? endings[why as keyof typeof endings]
    : `it ends ${TRIGGER_EVENT_TEXT[why as TriggerEvent]}`
}

function obstacleText(why: Obstacle, by: string | undefined): string {
  const obstacles: Record<Obstacle, string> = {
    prevented: `prevented by ${by}`,
    absent: 'it is not in the fight',
    unhurt: 'it is at its maximum HP',
    noHp: 'it is at 0 HP',
    nothing: 'the amount is 0',
    hasMore: 'it has as many temporary HP already',
    atLimit: `${by} can have no more at a time`,
    noRoom: 'there is no room',
    seen: 'it is in plain view of a foe',
  }
  return obstacles[why]
}

function durationText({ edge, of, turns = 1, rolled }: Duration, owner: string): string {
  if (rolled) return `for ${plural(turns, 'round')} (${diceText(rolled)})`
  if (of === 'current') return 'for this turn'
  if (of === 'lair') return 'until initiative 20 of the next round'
  if (turns > 1) return `for ${turns} rounds`
  return `until the ${edge} of ${of === 'source' ? owner : 'its'} next turn`
}

/** Exhaustion is gained and lost, where a creature is or is not in any other condition. */
function namesOf(conditions: readonly Condition[]): string[] {
  return conditions.filter((condition) => condition !== 'exhaustion').map(capitalized)
}

/** " is Paralyzed (Claw)" or " gains Burning". An effect that is only a condition names its cause. */
function gainText({ effect, conditions, isZone, cause }: EntryOf<'gain'>): string {
  if (effect === CONCENTRATION) return ' starts concentrating'
  if (effect === LYING_IN_WAIT) return ' lies in wait, hidden and so Invisible'
  if (effect === DROPPED_TORCH) return ' drops a burning torch'
  if (effect === SECOND_PHASE && cause?.startsWith(`${effect} (`))
    return ` becomes ${cause.slice(effect.length + 2, -1)}${aside(effect)}`
  const names = namesOf(conditions)
  const isOnlyCondition = conditions.map(capitalized).includes(effect)
  const origin = isOnlyCondition && cause !== effect ? aside(cause) : ''
  if (names.length > 0) return ` is ${listText(names)}${isOnlyCondition ? origin : aside(effect)}`
  return ` ${isZone ? 'creates' : 'gains'} ${effect}${origin}`
}

export function describeGain(entry: EntryOf<'gain'>): LogLine {
  const { actor, source, until, needsConcentration, escapeDc, exhaustion, weapon } = entry
  const isOwn = source === actor.name
  return line(
    [{ stress: actor.name }, gainText(entry)],
    weapon && `on its ${weapon}`,
    exhaustion !== undefined && `level ${exhaustion}`,
    until && durationText(until, isOwn ? 'its' : `${source}'s`),
    needsConcentration && `while ${isOwn ? 'it' : source} concentrates`,
    escapeDc !== undefined && `DC ${escapeDc} to end it`,
  )
}

function lossText({ effect, conditions, isZone, remaining = [] }: EntryOf<'lose'>): string {
  if (effect === CONCENTRATION) return ' stops concentrating'
  if (effect === LYING_IN_WAIT) return ' is no longer hidden'
  const names = namesOf(conditions.filter((condition) => !remaining.includes(condition)))
  if (names.length === 0) return isZone ? `'s ${effect} ends` : ` loses ${effect}`
  return ` is no longer ${listText(names)}${names.includes(effect) ? '' : aside(effect)}`
}

export function describeLoss(entry: EntryOf<'lose'>): LogLine {
  const { actor, effect, why, by, remaining = [] } = entry
  if (effect === LYING_IN_WAIT && why === 'replaced')
    return line([{ stress: actor.name }, ' has moved, and now needs cover to stay hidden'])
  const still = namesOf(remaining)
  return line(
    [{ stress: actor.name }, lossText(entry)],
    why && endingText(why, by),
    still.length > 0 && `still ${listText(still)} from another effect`,
  )
}

export function describeNoEffect({ actor, cause, why, by, roll }: EntryOf<'noEffect'>): LogLine {
  return line(
    [`${cause} has no effect on `, { stress: actor.name }],
    rolledText(roll),
    obstacleText(why, by),
  )
}
