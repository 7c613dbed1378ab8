import type { Box } from '../board/box.ts'
import { centreOf } from '../board/box.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'

export function zoneNamed(owner: Combatant, name: string): Effect | undefined {
  return owner.causedEffects.find(({ spec }) => spec.zone && spec.name === name)
}

/** Whether the zone would affect the creature, if it were inside. */
export function zoneTakes({ spec, source, bearer }: Effect, creature: Combatant): boolean {
  const { side, shape } = spec.zone as ZoneSpec
  if (creature.flags.possessing) return false
  if (shape.form === 'emanation' && (bearer.status.isApart || !bearer.isHere)) return false
  if (side === 'foes') return source.opposes(creature)
  // An ally that a foe has dominated is still sheltered.
  if (side) return source.sidesWith(creature) || creature.team === source.status.side
  return creature !== source || shape.form !== 'emanation'
}

export function zoneHolds(zone: Effect, space: Box): boolean {
  const { area } = zone.layout
  const { sightlines } = zone.bearer.fight
  return zone.spec.zone?.entirely
    ? area.encloses(space, sightlines)
    : area.catches(space, sightlines)
}

/** What hides one creature from another, if a zone does. Fog hides more than darkness. */
export function obscurementBetween(one: Combatant, other: Box): ZoneSpec['obscures'] {
  let obscurement: ZoneSpec['obscures']
  for (const zone of one.fight.zones) {
    const obscures = zone.spec.zone?.obscures
    if (
      obscures &&
      obscures !== 'haze' &&
      obscurement !== 'fog' &&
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
    const lead =
      other.kind.spell.level - spell.level ||
      other.appliedInTurn - zone.appliedInTurn ||
      at - zones.indexOf(zone)
    return lead > 0 && zoneTakes(other, creature) && zoneHolds(other, creature)
  })
}
