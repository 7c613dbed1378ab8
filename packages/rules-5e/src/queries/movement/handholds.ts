// What a levitating creature can push or pull against.

import { boxAt, type Point } from '../../board/box.ts'
import { STEP_X, STEP_Y } from '../../board/terrain.ts'
import { hasRoof } from '../../schema/map.ts'
import type { Combatant } from '../../state/combatant.ts'
import { wallSpecOf } from '../walls.ts'
import { highestFor } from './room.ts'

/** One of the map's, or a solid one that magic has raised. The map's edge is none. */
export function isBesideWall({ fight, span }: Combatant, { x, y, z }: Point): boolean {
  const { terrain, walls } = fight
  const open = terrain.openDirectionsFor(span)[y * terrain.width + x] ?? 0
  const solid = walls.filter((zone) => wallSpecOf(zone).bars === 'all')
  return STEP_X.some((dx, step) => {
    const next = boxAt(x + dx, y + (STEP_Y[step] as number), z, span)
    return (
      terrain.inBounds(next.x, next.y, span) &&
      (!(open & (1 << step)) ||
        solid.some(({ layout }) => layout.wall.isOnStep(boxAt(x, y, z, span), next)))
    )
  })
}

export function hasHandhold(creature: Combatant, place: Point): boolean {
  const { terrain } = creature.fight
  return (
    place.z === terrain.floorAt(place.x, place.y, creature.span) ||
    (place.z === highestFor(creature) && hasRoof(terrain.map)) ||
    isBesideWall(creature, place)
  )
}
