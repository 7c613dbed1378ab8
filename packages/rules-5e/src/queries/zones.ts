import type { Box } from '../board/box.ts'
import { centreOf } from '../board/box.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'

export function zoneNamed(owner: Combatant, name: string): Effect | undefined {
  return owner.causedEffects.find(({ spec }) => spec.zone && spec.name === name)
}

/** Whether the zone would affect the creature, if it were inside. */
export function zoneTakes({ spec, source }: Effect, creature: Combatant): boolean {
  const { side, shape } = spec.zone as ZoneSpec
  if (side) return side === 'foes' ? source.opposes(creature) : source.sidesWith(creature)
  return creature !== source || shape.form !== 'emanation'
}

export function zoneHolds(zone: Effect, space: Box): boolean {
  return zone.layout.area.catches(space, zone.bearer.fight.sightlines)
}

/** What hides one creature from another, if a zone does. Fog hides more than darkness. */
export function obscurementBetween(one: Combatant, other: Box): ZoneSpec['obscures'] {
  let obscurement: ZoneSpec['obscures']
  for (const zone of one.fight.zones) {
    const obscures = zone.spec.zone?.obscures
    if (
      obscures &&
      obscurement !== 'fog' &&
      zone.layout.area.meetsLine(centreOf(one), centreOf(other))
    )
      obscurement = obscures
  }
  return obscurement
}
