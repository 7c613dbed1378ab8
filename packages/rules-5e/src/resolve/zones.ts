import { Area, isWallShape } from '../board/area.ts'
import type { Point } from '../board/box.ts'
import {
  type Box,
  boxAt,
  centreOf,
  FractionalPoint,
  feetBetween,
  gapBetween,
} from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { holds } from '../queries/facts.ts'
import { squareAt } from '../queries/legal-aims.ts'
import { hasRoomAt } from '../queries/movement/room.ts'
import { perceivesPlace } from '../queries/senses.ts'
import { layersOf } from '../queries/walls.ts'
import { isOutdone, zoneHolds, zoneNamed, zoneTakes } from '../queries/zones.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import { CONDITION, FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import { EndsWith, WallState, Zone } from '../state/traits.ts'
import { type Use, useOfEffect } from '../state/use.ts'
import { isCarriedZone } from '../state/zone-layout.ts'
import { applyEffect, endEffect } from './effects.ts'
import { notice } from './hiding.ts'
import { endDistantEffects, place } from './movement/forced.ts'
import type { PendingReport } from './movement/opportunity.ts'
import { askForPlace, spacesNear } from './places.ts'
import { runSteps } from './steps.ts'
import { cutHolds, endIfForcedOnto } from './walls.ts'
import { trySpendStep } from './work.ts'
import { endWhatZonesEnd } from './zone-overlaps.ts'
import { aimOf, chosenMiddle } from './zone-places.ts'
import { burnOn, leaveClearings } from './zone-squares.ts'

type ZoneEvent = NonNullable<ZoneSpec['on']>[number]

/** Returns false if it has already fallen on the creature this turn. */
function markAffected(zone: Effect, { entity, fight }: Combatant): boolean {
  const { met } = zone.layout
  if (entity.read(met, 'affectedInTurn') === fight.turn.serial) return false
  entity.write(met, 'affectedInTurn', fight.turn.serial)
  return true
}

function applyZone(
  zone: Effect,
  triggerEvent: ZoneEvent,
  target: Combatant,
  moveReport?: PendingReport,
): void {
  const { on, when, steps = [], budget, everyTime, wall } = zone.spec.zone as ZoneSpec
  if (zone.isOver || !on?.includes(triggerEvent)) return
  if (!holds(when, zone.source, target) || isOutdone(zone, target)) return
  if (zone.source.hasConditionFrom(CONDITION.charmed, target)) return
  if (triggerEvent !== 'stride' && !everyTime && !markAffected(zone, target)) return
  moveReport?.flush()
  notice(target, zone)
  const use = useOfEffect(zone, target)
  runSteps(use, wall?.layers ? steps.slice(-layersOf(zone).length) : steps)
  if (!budget || zone.isOver) return
  zone.tally += use.damage.total
  if (zone.tally >= budget) endEffect(zone, 'usedUp')
}

function isInside(zone: Effect, { entity }: Combatant): boolean {
  const { met } = zone.layout
  return !zone.isOver && entity.has(met) && entity.read(met, 'isInside')
}

/** It only lies there, so nobody needs to know who is in it. */
function isInert({ spec: { zone } }: Effect): boolean {
  return !zone?.steps && !zone?.inside
}

/** A creature is in its own aura wherever it is, even in a stomach. */
function isInZone(zone: Effect, creature: Combatant): boolean {
  if (creature.isHere && !creature.status.isApart)
    return zoneTakes(zone, creature) && zoneHolds(zone, creature)
  const spec = zone.spec.zone as ZoneSpec
  const isOwnAura = zone.bearer === creature && spec.side === 'allies' && isCarriedZone(spec)
  return isOwnAura && creature.presence === 'present'
}

/** Notes whether the creature is inside now, and lets its coming or going take effect. */
function updateInside(
  zone: Effect,
  creature: Combatant,
  triggerEvent?: ZoneEvent,
  moveReport?: PendingReport,
): void {
  if (zone.isOver || isInert(zone)) return
  const isIn = isInZone(zone, creature)
  if (isIn === isInside(zone, creature)) {
    if (isIn && triggerEvent === 'enter') applyZone(zone, 'moveWithin', creature, moveReport)
    return
  }
  creature.entity.add(zone.layout.met)
  creature.entity.write(zone.layout.met, 'isInside', isIn)
  const { inside, when } = zone.spec.zone as ZoneSpec
  if (inside) moveReport?.flush()
  if (isIn) {
    // It counts as a step, since it may move the creature out of the zone, and its end back in.
    if (inside && holds(when, zone.source, creature) && trySpendStep(creature)) {
      creature.fight.depth++
      applyEffect(useOfEffect(zone, creature), inside)
      creature.fight.depth--
    }
    if (triggerEvent) applyZone(zone, triggerEvent, creature, moveReport)
    return
  }
  for (const effect of creature.effects) {
    const isOfZone =
      effect.spec === inside ||
      (effect.spec.endsOutside && effect.kind.spell?.name === zone.kind.spell?.name)
    if (isOfZone && effect.source === zone.source) endEffect(effect, 'leftArea')
  }
}

function updateAllInside(zone: Effect, triggerEvent?: ZoneEvent, moveReport?: PendingReport): void {
  const { creatures, catalogue } = zone.bearer.fight
  const mayHaveChanged =
    catalogue.flags.dominated || catalogue.flags.berserk || !zone.bearer.occupiesSpace
  for (const creature of creatures)
    if (mayHaveChanged || zoneTakes(zone, creature))
      updateInside(zone, creature, triggerEvent, moveReport)
}

function showTo(zone: Effect, creatures: readonly Combatant[]): void {
  for (const creature of creatures) {
    const seesSquare = (square: Box): boolean =>
      perceivesPlace(creature, square) &&
      creature.fight.sightlines.cover(creature.x, creature.y, creature.span, square) !== TOTAL_COVER
    if (creature === zone.source || (creature.occupiesSpace && zone.layout.ground.some(seesSquare)))
      notice(creature, zone)
  }
}

/** What happens as it appears is its ability's business, and if anything does, that is all in that turn. */
export function layZone(zone: Effect, use: Use): void {
  if (zone.isOver) return
  const spec = zone.spec.zone as ZoneSpec
  // What a zone's trigger lays is a later stage of that zone.
  const earlier = !use.aim && use.firing?.spec.zone && !use.firing.isOver ? use.firing : undefined
  const aim = earlier?.entity.getOrThrow(Zone) ?? aimOf(use, zone)
  const { x, y, z } = spec.offCentre ? chosenMiddle(use, spec, aim) : aim
  if (isWallShape(spec.shape) || spec.wall)
    zone.entity.add(WallState({ facing: use.aim?.facing ?? -1, size: use.aim?.size ?? 0 }))
  zone.layout.lay(x, y, z, use.actor)
  if (spec.clearings) leaveClearings(zone)
  if (spec.camouflageDc !== undefined) showTo(zone, use.actor.fight.creatures)
  if (spec.wall) cutHolds(zone)
  if (isInert(zone)) return
  updateAllInside(zone)
  if (use.power?.steps.length === 0) return
  for (const creature of use.actor.fight.creatures)
    if (isInside(zone, creature)) markAffected(zone, creature)
}

function shiftZone(zone: Effect, { x, y, z }: Point): void {
  const { fight, entity: actor } = zone.source
  const from = zone.entity.getOrThrow(Zone)
  const [dx, dy] = [Math.round(x - from.x), Math.round(y - from.y)]
  zone.layout.lay(x, y, z, zone.source)
  fight.report?.({ kind: 'zone', actor, effect: zone.kind.name, at: { x, y, z } })
  for (const { bearer, entity, kind, spec } of zone.spec.zone?.carries
    ? zone.source.causedEffects
    : []) {
    const isOfZone =
      entity.isAlive() && (spec.endsOutside || entity.targetFor(EndsWith) === zone.entity)
    if (!isOfZone || !(kind.conditions & CONDITION.restrained)) continue
    const to = { x: bearer.x + dx, y: bearer.y + dy, z: bearer.z }
    if (hasRoomAt(bearer, to)) place(bearer, to, 'moved')
  }
  if (zone.spec.leash) endDistantEffects(zone.source)
  endWhatZonesEnd(fight)
  updateAllInside(zone, 'sweep')
  if (!zone.spec.zone?.core || (dx === 0 && dy === 0)) return
  // A thing that moves is also a threat to those whom it was near already.
  for (const creature of fight.creatures)
    if (isInside(zone, creature)) applyZone(zone, 'sweep', creature)
}

export function moveZone(use: Use, name: string): void {
  const { actor, aim, power } = use
  const shape = power?.target?.shape
  const zone = zoneNamed(actor, name, aim && shape && squareAt(new Area(shape, actor, aim).origin))
  if (zone) shiftZone(zone, aimOf(use, zone))
}

function follow(zone: Effect): void {
  const { x, y, z, fromX, fromY } = zone.entity.getOrThrow(Zone)
  zone.layout.lay(x + zone.source.x - fromX, y + zone.source.y - fromY, z, zone.source)
  updateAllInside(zone)
}

/** After a creature has come to a new place, and with it any zone around it. */
export function updateZonesAfterMove(mover: Combatant, moveReport?: PendingReport): void {
  if (mover.fight.zones.length === 0) return
  for (const zone of mover.fight.zones) {
    const isCarried = zone.bearer === mover && isCarriedZone(zone.spec.zone)
    if (zone.spec.zone?.follows && zone.source === mover) follow(zone)
    else if (isCarried) updateAllInside(zone, 'sweep', moveReport)
    else updateInside(zone, mover, 'enter', moveReport)
  }
  endWhatZonesEnd(mover.fight)
}

/** For each square that a creature moves, which was from `from`. */
export function applyZonesPerSquare(
  mover: Combatant,
  from: Point,
  moveReport?: PendingReport,
  isOffGround = false,
): void {
  for (const zone of mover.fight.walls) {
    if (zone.isOver) continue
    if (zone.bearer === mover && isCarriedZone(zone.spec.zone))
      endIfForcedOnto(zone, from, moveReport)
    else if (
      zone.spec.zone?.on?.includes('cross') &&
      !mover.status.isApart &&
      zoneTakes(zone, mover) &&
      zone.layout.wall.isOnStep(boxAt(from.x, from.y, from.z, mover.span), mover, true)
    ) {
      mover.entity.add(zone.layout.met)
      applyZone(zone, 'cross', mover, moveReport)
    }
  }
  for (const zone of mover.fight.zones) {
    if (!zone.spec.zone?.on?.includes('enterCore') || !isInside(zone, mover)) continue
    const { centre } = zone.layout
    if (
      gapBetween(mover, centre) === 0 &&
      gapBetween(boxAt(from.x, from.y, from.z, mover.span), centre) > 0
    )
      applyZone(zone, 'enterCore', mover, moveReport)
  }
  if (isOffGround || mover.z > 0) return
  for (const zone of mover.fight.zones) {
    if (zone.spec.zone?.on?.includes('stride') && isInside(zone, mover))
      applyZone(zone, 'stride', mover, moveReport)
  }
}

/** Where a person sends it: any point so many feet on that is further from its source. */
function steeredTo({ spec, source, entity, kind }: Effect, feet: number): Point | undefined {
  if (!spec.zone?.steered) return undefined
  const here = entity.getOrThrow(Zone)
  const middle = centreOf(source)
  const distanceOf = ({ x, y }: Point): number => (x - middle.x) ** 2 + (y - middle.y) ** 2
  const to = askForPlace(source, { cause: kind.name }, () =>
    spacesNear(source, Number.POSITIVE_INFINITY, 1).filter(
      (space) =>
        feetBetween(space, boxAt(here.x, here.y, 0, 1)) === feet &&
        distanceOf(space) > distanceOf(here),
    ),
  )
  return to && new FractionalPoint(to.x, to.y, here.z)
}

/** A melee attack meets each layer on its way. Returns whether the attacker can still make it. */
export function reachThroughWalls(attacker: Combatant, target: Combatant): boolean {
  for (const zone of attacker.fight.walls)
    if (
      layersOf(zone).length > 0 &&
      zoneTakes(zone, attacker) &&
      zone.layout.wall.separates(attacker, target)
    )
      applyZone(zone, 'cross', attacker)
  return attacker.isAble
}

function drift(zone: Effect, feet: number): void {
  const { x, y, z } = zone.entity.getOrThrow(Zone)
  const from = centreOf(zone.source)
  const longer = Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) || 1
  const along = (offset: number): number => Math.round((offset * feet) / FEET_PER_SQUARE / longer)
  const to =
    steeredTo(zone, feet) ?? new FractionalPoint(x + along(x - from.x), y + along(y - from.y), z)
  const { terrain, sightlines } = zone.source.fight
  const { origin } = zone.layout.area
  const isBlocked = sightlines.blocks(origin.x, origin.y, origin.x + to.x - x, origin.y + to.y - y)
  if (terrain.inBounds(to.x, to.y, 0) && !isBlocked) shiftZone(zone, to)
}

export function zonesAtTurn(creature: Combatant, edge: 'start' | 'end'): void {
  const { fight } = creature
  if (fight.zones.length === 0) return
  for (const zone of fight.zones) {
    if (isInert(zone)) continue
    if (edge === 'start' && burnOn(zone, creature)) updateAllInside(zone)
    updateInside(zone, creature)
    if (isInside(zone, creature)) applyZone(zone, edge, creature)
    if (edge === 'end' || zone.source !== creature || zone.isOver) continue
    const feet = zone.spec.zone?.drift
    if (feet) drift(zone, feet)
    if (!zone.spec.zone?.on?.includes('sourceStart')) continue
    const victims = fight.creatures.filter(
      (other) => isInside(zone, other) && other.isHere && other.hp > 0,
    )
    const victim = askForPlace(creature, { cause: zone.kind.name }, () => victims) ?? victims[0]
    if (victim) applyZone(zone, 'sourceStart', victim)
  }
}
