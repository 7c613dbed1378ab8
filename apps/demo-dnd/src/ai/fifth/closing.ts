import { gapBetween, type Point } from '../../rules/fifth/board/box.ts'
import type { Question } from '../../rules/fifth/decision.ts'
import { lacking, refuse, refuseAnywhere } from '../../rules/fifth/legal.ts'
import { hasRoomAt, nearestRoom } from '../../rules/fifth/move/room.ts'
import { approach, heightWithin } from '../../rules/fifth/move/routes.ts'
import { type Stride, turnStride } from '../../rules/fifth/move/stride.ts'
import { isDying } from '../../rules/fifth/resolve/dying.ts'
import { isInView } from '../../rules/fifth/resolve/senses.ts'
import { qualifies } from '../../rules/fifth/resolve/targets.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { CONDITION, FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import { isHeldBack, valueOn } from './aiming.ts'
import type { Judge } from './outlook.ts'
import { rangeOf } from './profile.ts'

/** With a clear view, the way is to one of this many of the nearest foes. */
const NEAREST_FEW = 3

/** Ranks a foe that can do nothing just now behind all that can. */
const HARMLESS = 1 << 29

/** Where `marksOf` sorts, so that each call makes only the list that it returns. */
const places: number[] = [0]
const ranks: number[] = [0]

/** The foes worth attacking, nearest first, and of equally near ones the weakest. The discerning count one that is down but will rise. */
export function marksOf(actor: Combatant, withDying = false, isDiscerning = false): Combatant[] {
  const isInside = actor.flags.swallowed
  let count = 0
  for (let place = 0; place < actor.fight.creatures.length; place++) {
    const foe = actor.fight.creatures[place] as Combatant
    if (!actor.opposes(foe) || !foe.isHere || actor.hasConditionFrom(CONDITION.charmed, foe))
      continue
    if (foe.isBeaten && !(withDying && isDying(foe))) continue
    const isThreat =
      (foe.hp > 0 || withDying || (isDiscerning && !foe.isBeaten)) &&
      !(foe.flags.dominated || foe.flags.swallowed) &&
      (!isInside || isInView(actor, foe))
    const rank =
      (isThreat ? 0 : HARMLESS) + gapBetween(actor, foe) * 0x10_0000 + Math.min(foe.hp, 0xf_ffff)
    let at = count++
    for (; at > 0 && (ranks[at - 1] as number) > rank; at--) {
      places[at] = places[at - 1] as number
      ranks[at] = ranks[at - 1] as number
    }
    places[at] = place
    ranks[at] = rank
  }
  if ((ranks[0] as number) < HARMLESS)
    while (count > 1 && (ranks[count - 1] as number) >= HARMLESS) count--
  const marks = new Array<Combatant>(count)
  for (let at = 0; at < count; at++)
    marks[at] = actor.fight.creatures[places[at] as number] as Combatant
  return marks
}

function worksOn(actor: Combatant, power: Power, mark: Combatant): boolean {
  const { target } = power
  if (target?.aim === 'area') return qualifies(actor, target, mark, false)
  return (
    target?.aim === 'creature' && target.side !== 'allies' && !refuseAnywhere(actor, power, mark)
  )
}

/** How near, in squares, the creature has to be to hurt `mark` most. */
export function wantedRange(
  actor: Combatant,
  powers: readonly Power[],
  mark: Combatant,
  judge: Judge,
): number {
  const isOutOfReach = mark.z - actor.z - actor.span >= actor.kit.reach && actor.status.fly === 0
  for (const isPaid of [false, true]) {
    let range = -1
    let most = 0
    for (const power of powers) {
      if (
        power.isStandard ||
        !power.harms ||
        power.target?.from ||
        isHeldBack(actor, power) ||
        lacking(actor, power, isPaid)
      )
        continue
      const own =
        isOutOfReach && power.attack ? (power.attack.range ?? 0) / FEET_PER_SQUARE : rangeOf(power)
      if ((own === 0 && !actor.flags.entersSpaces) || !worksOn(actor, power, mark)) continue
      const value = valueOn(actor, power, mark, judge, true)
      if (value > most || (value === most && own < range)) [range, most] = [own, value]
    }
    if (range >= 0) return range
  }
  return 1
}

export function isCloseEnough(actor: Combatant, mark: Combatant, range: number): boolean {
  return gapBetween(actor, mark) <= range && isInView(actor, mark)
}

/** The lowest height from which `mark` is in range. */
function heightFor(actor: Combatant, mark: Combatant, range: number): number {
  return Math.max(0, mark.z - actor.span + 1 - range)
}

/** Where the stride takes the creature on its way to the nearest foe that it can get at. */
export function closeIn(
  actor: Combatant,
  marks: readonly Combatant[],
  range: number,
  granted?: Stride,
): Point | undefined {
  const nearest = marks[0]
  if (!nearest) return undefined
  const wanted = heightFor(actor, nearest, range)
  const stride = granted ?? turnStride(actor, wanted)
  if (stride.feet < FEET_PER_SQUARE) return undefined
  const height = heightWithin(actor, stride, wanted)
  const inReach = marks.filter((mark) => heightFor(actor, mark, range) <= Math.max(wanted, height))
  const goals = isInView(actor, nearest) ? inReach.slice(0, NEAREST_FEW) : inReach
  return approach(actor, stride, goals, range, height)
}

/** A place beside a foe that a teleport can reach, or else as far toward one as it goes. */
export function blinkToward(question: Question, marks: readonly Combatant[]): Point | undefined {
  const { actor, stride } = question
  const reach = Math.floor((stride?.feet ?? 0) / FEET_PER_SQUARE)
  const clamp = (from: number, to: number): number =>
    from + Math.max(-reach, Math.min(reach, to - from))
  for (const mark of marks.slice(0, NEAREST_FEW)) {
    const edge = (own: number, at: number): number =>
      Math.max(at - actor.span, Math.min(at + mark.span, own))
    const near = {
      x: clamp(actor.x, edge(actor.x, mark.x)),
      y: clamp(actor.y, edge(actor.y, mark.y)),
      z: 0,
    }
    const to = hasRoomAt(actor, near) ? near : nearestRoom(actor, mark.x, mark.y, 0)
    if (to && !refuse(question, { kind: 'move', to })) return to
  }
  return undefined
}
