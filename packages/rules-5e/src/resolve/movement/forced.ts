import { centreOf, feetBetween, gapFrom, type Point } from '../../board/box.ts'
import { STEP_X, STEP_Y } from '../../board/terrain.ts'
import { shutDoorOnStep } from '../../queries/movement/doors.ts'
import {
  hasRoomAt,
  leastSpan,
  nearestRoom,
  overlapsIllegally,
  spanAt,
  standInFor,
} from '../../queries/movement/room.ts'
import type { FifthHappening } from '../../schema/events.ts'
import { CONDITION, FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { Use } from '../../state/use.ts'
import { resolveDamage } from '../damage.ts'
import { applyCommon, endEffect } from '../effects.ts'
import { applyZonesPerSquare, updateZonesAfterMove } from '../zones.ts'

type How = Extract<FifthHappening<never>, { kind: 'placed' }>['how']

const MOST_FALL_DICE = 20

export function put(creature: Combatant, { x, y, z }: Point): void {
  creature.occupy(x, y, z, spanAt(creature, x, y) || 1)
}

/** Moves a creature without its walking, so that it provokes nothing. */
export function place(creature: Combatant, { x, y, z }: Point, how: How): void {
  creature.fight.report?.({
    kind: 'placed',
    actor: creature.entity,
    how,
    from: { x: creature.x, y: creature.y },
    fromFeetUp: creature.z * FEET_PER_SQUARE,
    to: { x, y, z },
  })
  put(creature, { x, y, z })
  creature.runLength = 0
  moveCarried(creature)
  endDistantEffects(creature)
  updateZonesAfterMove(creature)
}

/** Those inside a creature are wherever it is. */
export function moveCarried(host: Combatant): void {
  for (const { kind, bearer } of host.causedEffects) {
    if (!kind.flags.carried && !kind.flags.swallowed) continue
    bearer.occupy(host.x, host.y, host.z, 1)
    moveCarried(bearer)
    endDistantEffects(bearer)
  }
}

export function endDistantEffects(creature: Combatant): void {
  if (creature.effects.length + creature.causedEffects.length === 0) return
  for (const effect of [...creature.effects, ...creature.causedEffects]) {
    const tether = effect.spec.tether ?? effect.spec.leash
    if (tether === undefined || effect.isOver) continue
    if (feetBetween(effect.source, effect.bearer) > tether)
      endEffect(effect, 'tooFar', effect.source.name)
  }
}

/** For a creature that is back on the map after being inside another, or banished. */
export function moveToFreeSpace(creature: Combatant): void {
  if (!creature.takesRoom) return
  const room = nearestRoom(creature, creature.x, creature.y, creature.z)
  if (room) place(creature, room, 'moved')
}

function isHeldAloft(creature: Combatant): boolean {
  const holds = creature.effects.filter(({ spec }) => spec.tether !== undefined)
  if (holds.length > 0) return holds.some(({ source }) => source.z + source.span >= creature.z)
  return creature.causedEffects.some(({ kind }) => kind.flags.ridden)
}

function staysUp(creature: Combatant): boolean {
  if (creature.sheet.speeds.hover || creature.flags.hovers || isHeldAloft(creature)) return true
  return creature.status.fly > 0 && !creature.is(CONDITION.incapacitated | CONDITION.prone)
}

function fall(creature: Combatant): void {
  const count = Math.min(MOST_FALL_DICE, Math.floor((creature.z * FEET_PER_SQUARE) / 10))
  const { x, y } = creature
  place(creature, nearestRoom(creature, x, y, 0) ?? { x, y, z: 0 }, 'falls')
  if (count === 0) return
  const use = new Use(creature, creature, 'The fall')
  resolveDamage(use, {
    do: 'damage',
    parts: [{ dice: { count, sides: 6, bonus: 0 }, type: 'bludgeoning' }],
  })
  if (use.damage.total > 0) applyCommon(creature, 'prone', use.name)
  for (const { spec, bearer } of creature.causedEffects)
    if (spec.tether !== undefined) settle(bearer)
}

/** Drops a creature that can't stay up, and moves one aside that has no right to its space. */
export function settle(creature: Combatant): void {
  if (creature.presence !== 'present' || !creature.takesRoom) return
  if (creature.z > 0 && !staysUp(creature)) {
    fall(creature)
    return
  }
  const span = spanAt(creature, creature.x, creature.y)
  if (span > 0 && span !== creature.span) {
    put(creature, creature)
    endDistantEffects(creature)
  }
  if (span === 0 || overlapsIllegally(creature)) moveToFreeSpace(creature)
}

function canSlide(creature: Combatant, from: Point, to: Point): boolean {
  const { terrain } = creature.fight
  if (from.x !== to.x || from.y !== to.y) {
    const step = STEP_X.findIndex((dx, at) => dx === to.x - from.x && STEP_Y[at] === to.y - from.y)
    const mask = terrain.masksFor(leastSpan(creature))[from.y * terrain.width + from.x] ?? 0
    if ((mask & (1 << step)) === 0 || shutDoorOnStep(creature, from, to) >= 0) return false
  }
  return hasRoomAt(creature, to)
}

/** Pushes a creature straight away from `from`, or with negative feet pulls it, until it is blocked. */
export function shift(creature: Combatant, from: Combatant, feet: number): void {
  if (!creature.takesRoom) return
  const start = { x: creature.x, y: creature.y, z: creature.z }
  const [centre, origin] = [centreOf(creature), centreOf(from)]
  const dz = creature.z > 0 || feet < 0 ? creature.z - from.z : 0
  let [dx, dy] = [centre.x - origin.x, centre.y - origin.y]
  if (dx === 0 && dy === 0 && dz === 0) [dx, dy] = [1, 0]
  const scale = Math.sign(feet) / Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz))
  let end = start
  let squares = 0
  for (let steps = 1; steps * FEET_PER_SQUARE <= Math.abs(feet); steps++) {
    if (feet < 0 && gapFrom(end.x, end.y, end.z, creature.span, from) <= 1) break
    const along = (delta: number): number =>
      (Math.sign(delta * scale) * Math.round(Math.abs(delta * scale * steps))) | 0
    const next = {
      x: start.x + along(dx),
      y: start.y + along(dy),
      z: Math.max(0, start.z + along(dz)),
    }
    // It slides out of the pusher's own space, where it could not stop.
    const isLeaving = feet > 0 && gapFrom(next.x, next.y, next.z, creature.span, from) === 0
    if (isLeaving ? spanAt(creature, next.x, next.y) === 0 : !canSlide(creature, end, next)) break
    end = next
    squares++
  }
  if (end.x === start.x && end.y === start.y && end.z === start.z) return
  place(creature, end, feet > 0 ? 'pushed' : 'pulled')
  applyZonesPerSquare(creature, squares)
  settle(creature)
}

export function swapWithAlly(creature: Combatant): Combatant | undefined {
  const ally = standInFor(creature)
  if (!ally) return undefined
  const { x, y, z } = creature
  place(creature, ally, 'moved')
  place(ally, { x, y, z }, 'moved')
  // It may have been on its way through another's space.
  settle(ally)
  return ally
}
