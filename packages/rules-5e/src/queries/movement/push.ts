import type { Box, Point } from '../../board/box.ts'
import { centreOf, gapFrom } from '../../board/box.ts'
import { STEP_X, STEP_Y } from '../../board/terrain.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { canStayAloft } from '../ground.ts'
import { isPathBarred } from '../walls.ts'
import { shutDoorOnStep } from './doors.ts'
import { hasRoomAt, leastSpan, spanAt } from './room.ts'

function canSlide(creature: Combatant, from: Point, to: Point): boolean {
  const { terrain } = creature.fight
  if (from.x !== to.x || from.y !== to.y) {
    const step = STEP_X.findIndex((dx, at) => dx === to.x - from.x && STEP_Y[at] === to.y - from.y)
    const mask =
      terrain.openDirectionsFor(leastSpan(creature))[from.y * terrain.width + from.x] ?? 0
    if ((mask & (1 << step)) === 0 || shutDoorOnStep(creature, from, to) >= 0) return false
  }
  if (creature.fight.walls.length > 0 && isPathBarred(creature, from, [to])) return false
  return hasRoomAt(creature, to)
}

/** The squares that a push straight away from `from` takes a creature through. With negative feet it is a pull. */
export function pushPath(creature: Combatant, from: Box, feet: number): Point[] {
  if (!creature.occupiesSpace || creature.z < 0) return []
  const { terrain } = creature.fight
  const start = { x: creature.x, y: creature.y, z: creature.z }
  const [centre, origin] = [centreOf(creature), centreOf(from)]
  const dz = creature.z > 0 || feet < 0 ? creature.z - from.z : 0
  let [dx, dy] = [centre.x - origin.x, centre.y - origin.y]
  if (dx === 0 && dy === 0 && dz === 0) [dx, dy] = [1, 0]
  const scale = Math.sign(feet) / Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz))
  let end = start
  const path: Point[] = []
  for (let steps = 1; steps * FEET_PER_SQUARE <= Math.abs(feet); steps++) {
    if (feet < 0 && gapFrom(end.x, end.y, end.z, creature.span, from) <= 1) break
    const along = (delta: number): number =>
      (Math.sign(delta * scale) * Math.round(Math.abs(delta * scale * steps))) | 0
    const next = {
      x: start.x + along(dx),
      y: start.y + along(dy),
      z: Math.max(0, start.z + along(dz)),
    }
    // It slides out of the pusher's own space, where it could not stop.
    const isLeaving = feet > 0 && gapFrom(next.x, next.y, next.z, creature.span, from) === 0
    if (isLeaving ? spanAt(creature, next.x, next.y) === 0 : !canSlide(creature, end, next)) break
    end = next
    path.push(next)
    // It goes no further once there is nothing under it.
    if (
      next.z === 0 &&
      terrain.floorAt(next.x, next.y, creature.span) < 0 &&
      !canStayAloft(creature)
    )
      break
  }
  return path
}
