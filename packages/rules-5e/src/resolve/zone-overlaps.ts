import { feetBetween, gapBetween } from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { zoneHolds } from '../queries/zones.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { endSpellOf } from './effects.ts'
import { destroyLayersUnderZones } from './wall-damage.ts'

/** Whether a zone ends such an effect, should the two overlap. */
function ends({ ends = [], endsUpTo = 0 }: ZoneSpec, { spec, kind: { spell } }: Effect): boolean {
  if (spec.nature && ends.includes(spec.nature)) return true
  if (spec.nature === 'fog' && ends.includes('gas')) return true
  if (!spell || spell.level > endsUpTo) return false
  return (
    (ends.includes('light') && !!spec.glow) ||
    (ends.includes('darkness') && spec.zone?.obscures === 'darkness')
  )
}

/** An effect takes up its zone or else its bearer's space and, against darkness, all that it lights. */
function overlaps(zone: Effect, other: Effect): boolean {
  const { sightlines } = zone.bearer.fight
  const reach = zone.spec.zone?.ends?.includes('light') ? (other.spec.glow ?? 0) : 0
  const middle = other.spec.zone ? other.layout.centre : other.bearer
  return zone.layout.ground.some((square) =>
    reach > 0
      ? feetBetween(middle, square) <= reach &&
        sightlines.cover(middle.x, middle.y, middle.span, square) !== TOTAL_COVER
      : other.spec.zone
        ? zoneHolds(other, square)
        : gapBetween(middle, square) === 0,
  )
}

/** Darkness dispels weak light and Daylight darkness, wind scatters gas, and sleet douses flames. */
export function endWhatZonesEnd(fight: Fight): void {
  if (fight.walls.length > 0) destroyLayersUnderZones(fight)
  if (!fight.catalogue.hasEndingZones) return
  for (const zone of fight.zones) {
    const spec = zone.spec.zone as ZoneSpec
    if (!spec.ends) continue
    for (const other of fight.creatures.flatMap(({ effects }) => effects)) {
      if (zone.isOver || other.isOver || other === zone) continue
      if (ends(spec, other) && overlaps(zone, other)) endSpellOf(other, zone.kind.name)
    }
  }
}
