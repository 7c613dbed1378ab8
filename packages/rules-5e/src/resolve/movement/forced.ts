import type { Area } from '../../board/area.ts'
import { type Box, boxAt, boxOf, feetBetween, gapBetween, type Point } from '../../board/box.ts'
import { canStayAloft, fallDamage } from '../../queries/ground.ts'
import { pushPath } from '../../queries/movement/push.ts'
import {
  alliesToSwapWith,
  hasRoomAt,
  highestFor,
  isClear,
  nearestRoom,
  overlapsIllegally,
  roomToGrow,
  spanAt,
} from '../../queries/movement/room.ts'
import { barsCreature, wallSpecOf } from '../../queries/walls.ts'
import type { FifthHappening } from '../../schema/events.ts'
import { LONGEST_SIDE } from '../../schema/setup.ts'
import type { DamagePart, Step } from '../../schema/steps.ts'
import { CONDITION, FEET_PER_SQUARE, spanOf } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import type { Effect } from '../../state/effect.ts'
import { Use } from '../../state/use.ts'
import { resolveDamage } from '../damage.ts'
import { applyCommonEffect, endEffect } from '../effects.ts'
import { applyGround } from '../ground.ts'
import { askForPlace, spacesNear } from '../places.ts'
import { applyZonesPerSquare, updateZonesAfterMove } from '../zones.ts'

type How = Extract<FifthHappening<never>, { kind: 'placed' }>['how']

export function put(creature: Combatant, { x, y, z }: Point): void {
  creature.occupy(x, y, z, spanAt(creature, x, y) || 1)
}

function reportPlacing(creature: Combatant, { x, y, z }: Point, how: How): void {
  creature.fight.report?.({
    kind: 'placed',
    actor: creature.entity,
    how,
    from: { x: creature.x, y: creature.y },
    fromFeetUp: creature.z * FEET_PER_SQUARE,
    to: { x, y, z },
  })
}

function arrive(creature: Combatant, at: Point): void {
  put(creature, at)
  creature.runLength = 0
  moveCarried(creature)
  updateZonesAfterMove(creature)
}

/** Moves a creature without its walking, so that it provokes nothing. */
export function place(creature: Combatant, to: Point, how: How): void {
  reportPlacing(creature, to, how)
  arrive(creature, to)
  endDistantEffects(creature)
  applyGround(creature)
}

/** The same along a path, on which it meets each zone and hazard. */
export function slide(creature: Combatant, path: readonly Point[], how: How): void {
  const end = path.at(-1)
  if (!end) return
  reportPlacing(creature, end, how)
  const { zones, terrain } = creature.fight
  for (const point of zones.length > 0 || terrain.hasHazards ? path : [end]) {
    if (!creature.occupiesSpace) return
    const from = boxOf(creature)
    arrive(creature, point)
    applyZonesPerSquare(creature, from)
    applyGround(creature)
  }
  if (creature.flags.ridden) bringAttached(creature)
  // A creature that is dragged is within the hold again only at the end.
  endDistantEffects(creature)
}

function bringAttached(host: Combatant): void {
  for (const { kind, source } of host.effects) {
    const isBehind = kind.flags.ridden && source.occupiesSpace && gapBetween(source, host) > 1
    const room = isBehind && nearestRoom(source, host.x, host.y, Math.max(0, host.z))
    if (!room) continue
    reportPlacing(source, room, 'moved')
    arrive(source, room)
  }
}

/** Those inside a creature are wherever it is. */
export function moveCarried(host: Combatant): void {
  for (const { kind, bearer } of host.causedEffects) {
    if (!kind.flags.carried && !kind.flags.swallowed) continue
    bearer.occupy(host.x, host.y, host.z, 1)
    moveCarried(bearer)
    endDistantEffects(bearer)
    if (kind.flags.carried) updateZonesAfterMove(bearer)
  }
}

function areOnOtherPlanes({ flags: one }: Combatant, { flags: other }: Combatant): boolean {
  return one.banished || other.banished || one.ethereal !== other.ethereal
}

export function endDistantEffects(creature: Combatant): void {
  if (creature.effects.length + creature.causedEffects.length === 0) return
  for (const effect of [...creature.effects, ...creature.causedEffects]) {
    const tether = effect.spec.tether ?? effect.spec.leash
    const needsSamePlane = effect.spec.needsSamePlane || effect.kind.flags.swallowed
    if ((tether === undefined && !needsSamePlane) || effect.isOver) continue
    const isCutOff =
      effect.spec.tether !== undefined &&
      effect.source.status.isApart !== effect.bearer.status.isApart &&
      !effect.source.flags.swallowed
    const held = effect.spec.zone ? effect.layout.centre : effect.bearer
    const isTooFar = tether !== undefined && feetBetween(effect.source, held) > tether
    if (isCutOff || isTooFar || areOnOtherPlanes(effect.source, effect.bearer))
      endEffect(effect, 'tooFar', effect.source.name)
  }
}

/** For a creature that is back on the map after being inside another, or banished. */
export function moveToFreeSpace(creature: Combatant): void {
  if (!creature.occupiesSpace) return
  const room = nearestRoom(creature, creature.x, creature.y, Math.max(0, creature.z))
  if (room) place(creature, room, 'moved')
}

/** For a creature that comes back where the source of its banishment chooses: as a rule, as near as may be to where it was. */
export function returnNear({ source, bearer, kind }: Effect, feet: number): void {
  if (!source.occupiesSpace || !bearer.occupiesSpace) return
  const rooms = (): Box[] =>
    spacesNear(source, feet, bearer.span).filter((space) => hasRoomAt(bearer, space))
  const nearest = (): Box | undefined =>
    rooms().sort((one, other) => gapBetween(bearer, one) - gapBetween(bearer, other))[0]
  const room =
    askForPlace(source, { cause: kind.name, moved: bearer }, rooms) ??
    (feetBetween(source, bearer) > feet ? nearest() : undefined)
  if (!room) return
  reportPlacing(bearer, room, 'moved')
  put(bearer, room)
}

function isHeldAloft(creature: Combatant): boolean {
  const holds = creature.effects.filter(({ spec }) => spec.tether !== undefined)
  if (holds.length > 0) return holds.some(({ source }) => source.z + source.span >= creature.z)
  return creature.causedEffects.some(({ kind }) => kind.flags.ridden)
}

/** In a pit, it holds on to the wall. */
function staysUp(creature: Combatant): boolean {
  if (canStayAloft(creature) || isHeldAloft(creature)) return true
  return creature.z < 0 && !creature.is(CONDITION.incapacitated | CONDITION.prone)
}

/** In a pit it lands on top of whoever is there, and anywhere else beside them. */
function landingOf(creature: Combatant): Point {
  const { x, y, span, fight } = creature
  const floor = fight.terrain.floorAt(x, y, span)
  // It slides off a roof.
  const roof = fight.walls.find(
    (zone) =>
      wallSpecOf(zone).closed &&
      barsCreature(zone, creature) &&
      !zone.layout.wall.surrounds(creature),
  )
  const isOutside = roof && ((space: Box): boolean => !roof.layout.wall.surrounds(space))
  if (floor === 0)
    return (
      nearestRoom(
        creature,
        x,
        y,
        0,
        roof?.layout.wall.surrounds(boxAt(x, y, 0, 1)) ? isOutside : undefined,
      ) ?? { x, y, z: 0 }
    )
  let z = floor
  while (z < creature.z && !isClear(creature, x, y, z, span)) z++
  return z + span > 0 && z > floor ? (nearestRoom(creature, x, y, 0) ?? { x, y, z }) : { x, y, z }
}

export function hurtByFall(creature: Combatant, part: DamagePart): void {
  if (part.dice.count <= 0) return
  const use = new Use(creature, creature, 'The fall')
  resolveDamage(use, { do: 'damage', parts: [part] })
  if (use.damage.total > 0) applyCommonEffect(creature, 'prone', use.name)
}

function fall(creature: Combatant): void {
  const landing = landingOf(creature)
  if (landing.x === creature.x && landing.y === creature.y && landing.z === creature.z) return
  const part = fallDamage(creature.z - landing.z)
  place(creature, landing, 'falls')
  if (part.dice.count <= 0 || creature.flags.fallsSafely || creature.presence === 'dead') return
  hurtByFall(creature, part)
  for (const { spec, bearer } of creature.causedEffects)
    if (spec.tether !== undefined) settle(bearer)
}

/** Drops a creature that can't stay up, and moves one aside that has no right to its space. */
export function settle(creature: Combatant): void {
  if (creature.presence !== 'present' || !creature.occupiesSpace) return
  if (creature.isAloft && !staysUp(creature)) {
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

/** As `settle`, for a creature whose size may have changed. */
export function resize(creature: Combatant): void {
  const span = spanOf(creature.status.size)
  // A flier that grows has to duck under the ceiling.
  const highest = highestFor(creature)
  if (creature.occupiesSpace && creature.z > highest)
    place(creature, { x: creature.x, y: creature.y, z: highest }, 'moved')
  const room = span > creature.span && creature.occupiesSpace && roomToGrow(creature, span)
  if (room && (room.x !== creature.x || room.y !== creature.y)) place(creature, room, 'moved')
  settle(creature)
}

/** A space from which straight away is the way that a line goes. */
function upLineOf({ x, y, z, span }: Box, { heading }: Area): Box {
  const back = (at: number, along: number): number => Math.round(at - along * LONGEST_SIDE)
  return boxAt(back(x, heading.x), back(y, heading.y), back(z, heading.z), span)
}

/** Pushes the target straight away from the user, or pulls it, until it is blocked. */
export function shift(
  { actor, target: creature, name, area, firing }: Use,
  step: Extract<Step, { do: 'push' | 'pull' }>,
): void {
  if (creature.flags.immovable) return
  const line = step.alongLine && (firing?.spec.zone ? firing.layout.area : area)
  const from = line ? upLineOf(creature, line) : actor
  const whole = pushPath(creature, from, step.do === 'push' ? step.feet : -step.feet)
  const end =
    step.upTo &&
    askForPlace<Point>(actor, { cause: name, moved: creature }, () => [
      boxOf(creature),
      ...whole.filter((point) => hasRoomAt(creature, point)),
    ])
  const path = end ? whole.slice(0, whole.indexOf(end) + 1) : whole
  slide(creature, path, step.do === 'push' ? 'pushed' : 'pulled')
  if (path.length > 0) settle(creature)
}

export function swapWithAlly({ actor: creature, name }: Use): Combatant | undefined {
  const allies = alliesToSwapWith(creature)
  const ally = askForPlace(creature, { cause: name, moved: creature }, () => allies) ?? allies[0]
  if (!ally) return undefined
  const { x, y, z } = creature
  place(creature, ally, 'moved')
  place(ally, { x, y, z }, 'moved')
  // It may have been on its way through another's space.
  settle(ally)
  return ally
}
