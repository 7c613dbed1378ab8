import type { Box } from '../../board/box.ts'
import { boxAt, gapBetween, gapFrom, overlaps, type Point } from '../../board/box.ts'
import { STEP_X, STEP_Y } from '../../board/terrain.ts'
import { CONDITION, SIZES, spanOf } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { wallsBarring } from '../walls.ts'

/** Anything can squeeze through a gap made for the next size down, and some through any gap. */
export function leastSpan(creature: Combatant): number {
  return creature.flags.amorphous ? 1 : Math.max(1, spanOf(creature.status.size) - 1)
}

/** The span that the creature would have here, or 0 if walls leave no room for it. */
export function spanAt(creature: Combatant, x: number, y: number): number {
  return creature.fight.terrain.spanAt(x, y, spanOf(creature.status.size), leastSpan(creature))
}

export function passesWalls({ flags }: Combatant): boolean {
  return flags.incorporeal || flags.underground || flags.ethereal
}

export function mayShare(one: Combatant, other: Combatant): boolean {
  return mayJoin(one, other) || mayJoin(other, one)
}

/** Whether `mover` may choose to stop on top of `other`. */
export function mayJoin(mover: Combatant, other: Combatant): boolean {
  return mover.flags.entersSpaces || other.flags.admitsOthers
}

export function isClear(
  creature: Combatant,
  x: number,
  y: number,
  z: number,
  span: number,
): boolean {
  for (const other of creature.fight.creatures) {
    if (other !== creature && overlaps(x, y, z, span, other) && other.occupiesSpace) return false
  }
  for (const zone of creature.fight.zones) {
    if (zone.spec.zone?.solid && gapFrom(x, y, z, span, zone.layout.centre) === 0) return false
  }
  const { walls } = creature.fight
  return (
    walls.length === 0 || !wallsBarring(creature).some((wall) => wall.cuts(boxAt(x, y, z, span)))
  )
}

export function hasRoomAt(creature: Combatant, { x, y, z }: Point): boolean {
  const span = spanAt(creature, x, y)
  return (
    span > 0 &&
    z >= creature.fight.terrain.floorAt(x, y, span) &&
    z <= highestFor(creature) &&
    isClear(creature, x, y, z, span)
  )
}

export function highestFor(creature: Combatant): number {
  return Math.max(0, creature.fight.terrain.headroom - spanOf(creature.status.size))
}

/** The nearest place with room for the creature, without passing through a wall or a shut door. It is over no pit. With `fits`, it may lie beyond a wall that magic has raised. */
export function nearestRoom(
  creature: Combatant,
  x: number,
  y: number,
  z: number,
  fits?: (space: Box) => boolean,
): Point | undefined {
  const { terrain, sightlines } = creature.fight
  const walls = fits || creature.fight.walls.length === 0 ? undefined : wallsBarring(creature)
  const { width } = terrain
  const masks = terrain.openDirectionsFor(1)
  const squares = new Set([y * width + x])
  for (const square of squares) {
    const at = { x: square % width, y: Math.floor(square / width), z }
    if (
      hasRoomAt(creature, at) &&
      terrain.floorAt(at.x, at.y, spanAt(creature, at.x, at.y)) === 0 &&
      (!fits || fits(boxAt(at.x, at.y, z, spanAt(creature, at.x, at.y))))
    )
      return at
    for (const [step, dx] of STEP_X.entries()) {
      const dy = STEP_Y[step] ?? 0
      if (((masks[square] ?? 0) & (1 << step)) === 0) continue
      const isShut = sightlines.shutDoors.blocks(
        at.x + 0.5,
        at.y + 0.5,
        at.x + dx + 0.5,
        at.y + dy + 0.5,
      )
      const isBarred = walls?.some((wall) =>
        wall.isOnStep(boxAt(at.x, at.y, z, 1), { x: at.x + dx, y: at.y + dy, z }),
      )
      if (!isShut && !isBarred) squares.add(square + dx + dy * width)
    }
  }
  // A creature has to be somewhere, even if all the room that it is walled in with is taken.
  return walls ? nearestRoom(creature, x, y, z, () => true) : undefined
}

export function overlapsIllegally(creature: Combatant): boolean {
  return creature.fight.creatures.some(
    (other) =>
      other !== creature &&
      gapBetween(creature, other) === 0 &&
      other.occupiesSpace &&
      !mayShare(creature, other),
  )
}

/** The allies that a creature could put in its own place. */
export function alliesToSwapWith(creature: Combatant): Combatant[] {
  return creature.fight.creatures.filter(
    (ally) =>
      ally !== creature &&
      ally.sidesWith(creature) &&
      ally.occupiesSpace &&
      ally.status.size >= SIZES.indexOf('small') &&
      ally.status.size <= SIZES.indexOf('medium') &&
      ally.span === creature.span &&
      ally.z === creature.z &&
      gapBetween(ally, creature) === 1,
  )
}

/** The creature of at most Large size that it has grappled longest. */
export function throwableBy({ causedEffects }: Combatant): Combatant | undefined {
  return causedEffects.find(
    ({ kind, bearer }) =>
      kind.conditions & CONDITION.grappled &&
      bearer.occupiesSpace &&
      bearer.status.size <= SIZES.indexOf('large'),
  )?.bearer
}

/** The nearest free space for a creature, if that is within 5 feet of another. */
export function roomBeside(creature: Combatant, other: Combatant): Point | undefined {
  const room = nearestRoom(creature, creature.x, creature.y, creature.z)
  return room && gapFrom(room.x, room.y, room.z, creature.span, other) <= 1 ? room : undefined
}

/** A free space of this span that takes in the creature's own, on whichever side there is room. */
export function roomToGrow(creature: Combatant, span: number): Point | undefined {
  const { terrain } = creature.fight
  const { z } = creature
  for (let y = creature.y; y >= creature.y + creature.span - span; y--) {
    for (let x = creature.x; x >= creature.x + creature.span - span; x--) {
      const fits = terrain.inBounds(x, y, span) && terrain.fits(x, y, span)
      if (fits && z >= terrain.floorAt(x, y, span) && isClear(creature, x, y, z, span))
        return { x, y, z }
    }
  }
  return undefined
}
