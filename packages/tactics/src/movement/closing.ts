import { gapBetween, type Point } from '@encounter-lab/rules-5e/board/box.ts'
import { whyUnaffordable } from '@encounter-lab/rules-5e/queries/affordable.ts'
import { isDying } from '@encounter-lab/rules-5e/queries/health.ts'
import { whyIllegal } from '@encounter-lab/rules-5e/queries/legal.ts'
import { whyIllegalTargetAnywhere } from '@encounter-lab/rules-5e/queries/legal-targets.ts'
import {
  type MoveAllowance,
  turnAllowance,
} from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { hasRoomAt, nearestRoom } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { approach, heightWithin } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView } from '@encounter-lab/rules-5e/queries/senses.ts'
import { qualifies } from '@encounter-lab/rules-5e/queries/targets.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Evaluator } from '../estimate/expected-outcome.ts'
import { rangeOf } from '../estimate/profile.ts'
import { areSealedApart } from '../estimate/walls.ts'
import { valueOn } from '../plan/aiming.ts'
import { dipsIntoReserve } from '../plan/reserve.ts'

/** With a clear view, the way is to one of this many of the nearest foes. */
const NEAREST_FEW = 3

/** Ranks a foe that can do nothing just now behind all that can. */
const HARMLESS = 1 << 29

/** Where `enemiesOf` sorts, so that each call makes only the list that it returns. */
const places: number[] = [0]
const ranks: number[] = [0]

/** The foes worth attacking, nearest first, and of equally near ones the weakest. `countsRegenerating` includes one that is down but will rise. */
export function enemiesOf(
  actor: Combatant,
  withDying = false,
  countsRegenerating = false,
): Combatant[] {
  const isInside = actor.flags.swallowed
  let count = 0
  for (let place = 0; place < actor.fight.creatures.length; place++) {
    const foe = actor.fight.creatures[place] as Combatant
    if (
      !actor.opposes(foe) ||
      !foe.isHere ||
      foe.flags.possessing ||
      (foe.flags.possessed && foe.team !== actor.team) ||
      actor.hasConditionFrom(CONDITION.charmed, foe)
    )
      continue
    if (foe.isBeaten && !(withDying && isDying(foe))) continue
    const isThreat =
      (foe.hp > 0 || withDying || (countsRegenerating && !foe.isBeaten)) &&
      !(foe.flags.dominated || foe.status.isApart) &&
      (!isInside || isInView(actor, foe)) &&
      (actor.fight.walls.length === 0 || !areSealedApart(actor, foe))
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

  const enemies = new Array<Combatant>(count)
  for (let at = 0; at < count; at++)
    enemies[at] = actor.fight.creatures[places[at] as number] as Combatant
  return enemies
}

function worksOn(actor: Combatant, power: Power, enemy: Combatant): boolean {
  const { target } = power
  if (target?.aim === 'area') return qualifies(actor, target, enemy, false)
  return (
    target?.aim === 'creature' &&
    target.side !== 'allies' &&
    !whyIllegalTargetAnywhere(actor, power, enemy)
  )
}

/** How near, in squares, the creature has to be to hurt `enemy` most. */
export function wantedRange(
  actor: Combatant,
  powers: readonly Power[],
  enemy: Combatant,
  evaluator: Evaluator,
): number {
  const isOutOfReach =
    enemy.z - actor.z - actor.span >= actor.compiled.reach && actor.status.fly === 0
  for (const isPaid of [false, true]) {
    let range = -1
    let most = 0
    for (const power of powers) {
      if (
        power.isStandard ||
        !power.harms ||
        power.target?.from ||
        dipsIntoReserve(actor, power) ||
        whyUnaffordable(actor, power, isPaid)
      )
        continue
      const own =
        isOutOfReach && power.attack ? (power.attack.range ?? 0) / FEET_PER_SQUARE : rangeOf(power)
      if ((own === 0 && !actor.flags.entersSpaces) || !worksOn(actor, power, enemy)) continue
      const value = valueOn(actor, power, enemy, evaluator, true)
      if (value > most || (value === most && own < range)) [range, most] = [own, value]
    }
    if (range >= 0) return range
  }
  return 1
}

export function isCloseEnough(actor: Combatant, enemy: Combatant, range: number): boolean {
  return gapBetween(actor, enemy) <= range && isInView(actor, enemy)
}

/** The lowest height from which `enemy` is in range. */
function heightFor(actor: Combatant, enemy: Combatant, range: number): number {
  return Math.max(0, enemy.z - actor.span + 1 - range)
}

/** Where the allowance takes the creature on its way to the nearest foe that it can get at. */
export function closeIn(
  actor: Combatant,
  enemies: readonly Combatant[],
  range: number,
  granted?: MoveAllowance,
): Point | undefined {
  const nearest = enemies[0]
  if (!nearest) return undefined
  const wanted = heightFor(actor, nearest, range)
  const allowance = granted ?? turnAllowance(actor, wanted)
  if (allowance.feet < FEET_PER_SQUARE) return undefined
  const height = heightWithin(actor, allowance, wanted)
  const inReach = enemies.filter(
    (enemy) => heightFor(actor, enemy, range) <= Math.max(wanted, height),
  )
  const goals = isInView(actor, nearest) ? inReach.slice(0, NEAREST_FEW) : inReach
  return approach(actor, allowance, goals, range, height)
}

/** A place beside a foe that a teleport can reach, or else as far toward one as it goes. */
export function teleportToward(
  question: Question,
  enemies: readonly Combatant[],
): Point | undefined {
  const { actor, allowance } = question
  const reach = Math.floor((allowance?.feet ?? 0) / FEET_PER_SQUARE)
  const clamp = (from: number, to: number): number =>
    from + Math.max(-reach, Math.min(reach, to - from))
  for (const enemy of enemies.slice(0, NEAREST_FEW)) {
    const edge = (own: number, at: number): number =>
      Math.max(at - actor.span, Math.min(at + enemy.span, own))
    const near = {
      x: clamp(actor.x, edge(actor.x, enemy.x)),
      y: clamp(actor.y, edge(actor.y, enemy.y)),
      z: 0,
    }
    const to = hasRoomAt(actor, near) ? near : nearestRoom(actor, enemy.x, enemy.y, 0)
    if (to && !whyIllegal(question, { kind: 'move', to })) return to
  }
  return undefined
}
