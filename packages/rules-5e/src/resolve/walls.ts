import type { Box, Point } from '../board/box.ts'
import { boxAt, feetBetween } from '../board/box.ts'
import { canReact } from '../queries/affordable.ts'
import { hasRoomAt, nearestRoom } from '../queries/movement/room.ts'
import { barsCreature, isSealedBetween, wallSpecOf } from '../queries/walls.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { useOfEffect } from '../state/use.ts'
import { isCarriedZone } from '../state/zone-layout.ts'
import { spendReaction } from './costs.ts'
import { endEffect } from './effects.ts'
import { place } from './movement/forced.ts'
import type { PendingReport } from './movement/opportunity.ts'
import { askForPlace, spacesNear } from './places.ts'
import { rollSaveShortfall } from './save.ts'

/** A round wall is narrower than its square on the grid. */
function fitsInside({ spec }: Effect, { span }: Box): boolean {
  const { form, size } = (spec.zone as ZoneSpec).shape
  return form !== 'ring' || span * FEET_PER_SQUARE < 2 * size
}

/** Unless a person picks the side, a foe that a ring cuts is put inside if there is room, and whoever a cage cuts is put outside. */
function moveOffWall(zone: Effect, creature: Combatant): void {
  const { wall, area } = zone.layout
  const { x, y, z } = creature
  const mayEnter =
    area.form === 'ring' && zone.source.opposes(creature) && fitsInside(zone, creature)
  const rooms = (): Box[] =>
    spacesNear(creature, FEET_PER_SQUARE * creature.span, creature.span).filter(
      (space) =>
        hasRoomAt(creature, space) && (fitsInside(zone, creature) || !wall.surrounds(space)),
    )
  const room =
    (area.wallShape &&
      askForPlace(zone.source, { cause: zone.kind.name, moved: creature }, rooms)) ||
    (mayEnter && nearestRoom(creature, x, y, z, (space) => wall.surrounds(space))) ||
    nearestRoom(creature, x, y, z, (space) => !wall.surrounds(space))
  if (room) place(creature, room, 'pushed')
}

function offerEscape(zone: Effect, creature: Combatant, dc: number): void {
  const { source, layout } = zone
  if (!source.opposes(creature) || !layout.wall.surrounds(creature)) return
  const use = useOfEffect(zone, creature)
  if (
    rollSaveShortfall(use, { scores: ['dex'], dc, ignoresCover: true }) > 0 ||
    !canReact(creature)
  )
    return
  const { x, y, z, span, speed } = creature
  const room = nearestRoom(creature, x, y, z, (space) => !layout.wall.surrounds(space))
  if (
    !room ||
    feetBetween(boxAt(room.x, room.y, z, span), boxAt(x, y, z, 1)) > speed ||
    speed === 0
  )
    return
  spendReaction(creature)
  place(creature, room, 'moved')
}

/** No hand or tentacle holds on through a wall that seals a space. */
export function cutHolds(zone: Effect): void {
  for (const hold of zone.source.fight.creatures.flatMap(({ effects }) => effects)) {
    const isHold = hold.spec.tether !== undefined && !hold.kind.flags.swallowed
    if (isHold && isSealedBetween(zone, hold.source, hold.bearer))
      endEffect(hold, 'removed', zone.kind.name)
  }
}

/** Once the spell that has raised a wall has done its harm, nobody is left standing in it. */
export function clearWall(zone: Effect): void {
  const { escapeDc, bars } = wallSpecOf(zone)
  for (const creature of zone.source.fight.creatures) {
    if (zone.isOver || bars === 'light' || !creature.occupiesSpace || !barsCreature(zone, creature))
      continue
    const { wall } = zone.layout
    if (wall.cuts(creature) || (wall.surrounds(creature) && !fitsInside(zone, creature)))
      moveOffWall(zone, creature)
    if (escapeDc !== undefined) offerEscape(zone, creature, escapeDc)
  }
}

/** A shell ends if its bearer's step from `from` has forced a creature through it. */
export function endIfForcedOnto(zone: Effect, from: Point, moveReport?: PendingReport): void {
  const { bearer, layout } = zone
  if (wallSpecOf(zone).bars !== 'living') return
  const forced = bearer.fight.creatures.find((other) => {
    const before = boxAt(
      other.x + bearer.x - from.x,
      other.y + bearer.y - from.y,
      other.z + bearer.z - from.z,
      other.span,
    )
    return other.occupiesSpace && barsCreature(zone, other) && layout.wall.isOnStep(before, other)
  })
  if (!forced) return
  moveReport?.flush()
  endEffect(zone, 'removed', forced.name)
}

/** Returns false if a cage keeps the creature in. One that just fits it is left behind, empty. Without `to`, it is leaving the plane. */
export function mayTeleportOut(creature: Combatant, to?: Point): boolean {
  for (const zone of creature.fight.walls) {
    const { teleportDc: dc, cover } = wallSpecOf(zone)
    const { wall } = zone.layout
    if (!wall.surrounds(creature) || (to && wall.surrounds(boxAt(to.x, to.y, to.z, creature.span))))
      continue
    if (zone.bearer === creature && cover && isCarriedZone(zone.spec.zone))
      endEffect(zone, 'escaped')
    if (dc === undefined) continue
    if (rollSaveShortfall(useOfEffect(zone, creature), { scores: ['cha'], dc }) > 0) return false
  }
  return true
}
