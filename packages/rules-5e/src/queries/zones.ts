import type { Box } from '../board/box.ts'
import { centreOf, gapBetween } from '../board/box.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { Noticed, ZoneSquares } from '../state/traits.ts'
import { isCarriedZone } from '../state/zone-layout.ts'
import { isInAntimagic } from './magic-barriers.ts'
import { globeAgainst, isBehindOpaqueWall, isWalledOff } from './walls.ts'

/** Of several, the oldest, or the nearest to a space if one is given. */
export function zoneNamed(owner: Combatant, name: string, near?: Box): Effect | undefined {
  const isNamed = ({ spec }: Effect): boolean => !!spec.zone && spec.name === name
  if (!near) return owner.causedEffects.find(isNamed)
  const gapOf = ({ layout }: Effect): number => gapBetween(layout.centre, near)
  return owner.causedEffects.filter(isNamed).sort((one, other) => gapOf(one) - gapOf(other))[0]
}

/** Whether the zone would affect the creature, if it were inside. */
export function zoneTakes({ spec, source, bearer }: Effect, creature: Combatant): boolean {
  const { side, designated, shape, wall } = spec.zone as ZoneSpec
  if (creature.flags.possessing) return false
  if (isCarriedZone(spec.zone) && (bearer.status.isApart || !bearer.isHere)) return false
  if (wall && !side) return true
  if (side === 'foes') return designated ? creature.team !== source.team : source.opposes(creature)
  if (side) return source.shelters(creature)
  return creature !== source || shape.form !== 'emanation'
}

export function zoneHolds(zone: Effect, space: Box): boolean {
  const { area } = zone.layout
  const { fight } = zone.bearer
  const isInside = zone.spec.zone?.entirely
    ? area.encloses(space, fight.sightlines)
    : area.catches(space, fight.sightlines)
  return isInside && !isKeptOff(zone, space) && !isCleared(zone, space)
}

/** Those of a space's squares that are in a zone's shape, each as `y * width + x`. */
export function squaresUnder({ layout, bearer: { fight } }: Effect, { x, y, span }: Box): number[] {
  return layout.ground
    .filter(
      (square) => square.x >= x && square.x < x + span && square.y >= y && square.y < y + span,
    )
    .map((square) => square.y * fight.terrain.width + square.x)
}

function isCleared(zone: Effect, space: Box): boolean {
  const { clearings, burns } = zone.spec.zone as ZoneSpec
  const cleared = clearings || burns ? zone.entity.get(ZoneSquares)?.cleared : undefined
  if (!cleared?.length) return false
  return space.span === 1
    ? cleared.includes(space.y * zone.bearer.fight.terrain.width + space.x)
    : squaresUnder(zone, space).every((square) => cleared.includes(square))
}

export function hasNoticed({ index }: Combatant, { spec, entity }: Effect): boolean {
  return spec.zone?.camouflageDc === undefined || !!entity.get(Noticed)?.by.includes(index)
}

/** Whether a barrier keeps a zone off a space. */
export function isKeptOff(zone: Effect, space: Box): boolean {
  if (zone.isOver || zone.bearer.fight.walls.length === 0) return false
  const {
    bearer: { fight },
    layout: { area },
    kind,
  } = zone
  return (
    isWalledOff(fight, area, space, zone) ||
    (kind.magical && !zone.spec.zone?.wall && isInAntimagic(fight, space)) ||
    !!globeAgainst(fight, kind.spell, area.user, space)
  )
}

/** The squares that a zone has an effect on, on the ground or at another height. */
export function groundOfZone(zone: Effect, z = 0): readonly Box[] {
  const {
    layout,
    entity,
    bearer: { fight },
  } = zone
  const ground = z === 0 ? layout.ground : layout.area.ground(fight.terrain, fight.sightlines, z)
  return fight.walls.length === 0 && !entity.has(ZoneSquares)
    ? ground
    : ground.filter((square) => !isKeptOff(zone, square) && !isCleared(zone, square))
}

/** What hides one creature from another, if a zone does. Fog hides more than darkness. */
export function obscurementBetween(one: Combatant, other: Box): ZoneSpec['obscures'] {
  if (one.fight.walls.length > 0 && isBehindOpaqueWall(one.fight, one, other)) return 'fog'
  let obscurement: ZoneSpec['obscures']
  for (const zone of one.fight.zones) {
    const obscures = zone.spec.zone?.obscures
    if (
      obscures &&
      obscures !== 'haze' &&
      obscurement !== 'fog' &&
      !(obscures === 'fog' && one.flags.piercesFog) &&
      zone.layout.area.meetsLine(centreOf(one), centreOf(other), one.fight.sightlines)
    )
      obscurement = obscures
  }
  return obscurement
}

/** The thickest of the zones that obscure a space. */
export function obscurementAt({ zones }: Fight, space: Box): ZoneSpec['obscures'] {
  if (zones.length === 0) return undefined
  const over = zones.filter((zone) => zone.spec.zone?.obscures && zoneHolds(zone, space))
  return (['darkness', 'fog', 'haze'] as const).find((kind) =>
    over.some(({ spec }) => spec.zone?.obscures === kind),
  )
}

/** A spell does not combine with itself: where two of its zones hold a creature, only the stronger counts. */
export function isOutdone(zone: Effect, creature: Combatant): boolean {
  const { spell } = zone.kind
  const { zones } = creature.fight
  // Its own steps may have ended it, by felling its caster.
  if (!spell || zones.length < 2 || !zones.includes(zone)) return false
  return zones.some((other, at) => {
    if (other.kind.spell?.name !== spell.name || !other.spec.zone?.steps) return false
    // One casting may lay several zones.
    if (
      other.source === zone.source &&
      other.appliedInTurn === zone.appliedInTurn &&
      other.kind.name !== zone.kind.name
    )
      return false
    const lead =
      other.kind.spell.level - spell.level ||
      other.appliedInTurn - zone.appliedInTurn ||
      at - zones.indexOf(zone)
    return lead > 0 && zoneTakes(other, creature) && zoneHolds(other, creature)
  })
}

/** Where the thing is that an effect makes its bearer fear, besides its source. */
export function fearedZoneOf({ spec, source }: Effect): Box | undefined {
  return spec.fearsZone ? zoneNamed(source, spec.fearsZone)?.layout.centre : undefined
}
