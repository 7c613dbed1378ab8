import type { Box } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt } from '@encounter-lab/rules-5e/board/box.ts'
import { meanDamage, plainDamage } from '@encounter-lab/rules-5e/queries/damage.ts'
import { canStayAloft, fallDamage, groundDamageAt } from '@encounter-lab/rules-5e/queries/ground.ts'
import { feetPerSquareClimbed } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { pushPath } from '@encounter-lab/rules-5e/queries/movement/push.ts'
import { hasNoticed, zoneHolds, zoneTakes } from '@encounter-lab/rules-5e/queries/zones.ts'
import type { ZoneSpec } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { WEIGHTS } from '../weights.ts'
import { expectedDamageOf } from './profile.ts'

export function meanOfParts(creature: Combatant, parts: readonly DamagePart[]): number {
  return meanDamage(plainDamage(parts), creature, creature.status, 0)
}

/** What zones would deal to the creature for being in a space, or else for each step into it. */
function zoneDamage(creature: Combatant, space: Box, isStep: boolean): number {
  let damage = 0
  for (const zone of creature.fight.zones) {
    const { steps, on } = zone.spec.zone as ZoneSpec
    if (!steps || on?.[0] === 'cross' || (on?.[0] === 'stride') !== isStep) continue
    if (zoneTakes(zone, creature) && zoneHolds(zone, space) && hasNoticed(creature, zone))
      damage += expectedDamageOf(steps) || WEIGHTS.zoneWithoutDamage
  }
  return damage
}

/** From zones and from the ground, for being in a space. */
export function damageIn(creature: Combatant, space: Box): number {
  const { zones, terrain } = creature.fight
  const fromGround = terrain.hasHazards ? meanOfParts(creature, groundDamageAt(creature, space)) : 0
  return zones.length === 0 ? fromGround : fromGround + zoneDamage(creature, space, false)
}

/** For going along a path, beyond what it would take where it is. */
export function damageAlong(creature: Combatant, path: readonly Box[]): number {
  let worst = 0
  let trodden = 0
  for (const zone of creature.fight.walls) {
    const { on, steps } = zone.spec.zone as ZoneSpec
    const crosses = (to: Box, at: number): boolean =>
      zone.layout.wall.isOnStep(path[at - 1] ?? creature, to, true)
    if (on?.includes('cross') && zoneTakes(zone, creature) && path.some(crosses))
      trodden += expectedDamageOf(steps)
  }
  for (const place of path) {
    worst = Math.max(worst, damageIn(creature, place))
    if (place.z === 0) trodden += zoneDamage(creature, place, true)
  }
  return trodden + Math.max(0, worst - damageIn(creature, creature))
}

export function hasHazards(actor: Combatant): boolean {
  const { zones, terrain } = actor.fight
  return (
    terrain.hasHazards ||
    (zones.length > 0 && zones.some((zone) => zone.spec.zone?.steps && zoneTakes(zone, actor)))
  )
}

/** What a push would deal by what lies in its way, which is below 0 for one out of harm, and the turns that the climb back takes. */
export function harmOfPush(
  creature: Combatant,
  from: Box,
  feet: number,
): { damage: number; turnsLost: number } {
  const path = pushPath(creature, from, feet).map(({ x, y, z }) => boxAt(x, y, z, creature.span))
  const end = path.at(-1) ?? creature
  const depth = canStayAloft(creature) ? 0 : -creature.fight.terrain.floorAt(end.x, end.y, end.span)
  const spared = Math.max(0, damageIn(creature, creature) - damageIn(creature, end))
  if (path.length === 0) return { damage: 0, turnsLost: 0 }
  return {
    damage: damageAlong(creature, path) - spared + meanOfParts(creature, [fallDamage(depth)]),
    turnsLost: (depth * feetPerSquareClimbed(creature)) / Math.max(FEET_PER_SQUARE, creature.speed),
  }
}
