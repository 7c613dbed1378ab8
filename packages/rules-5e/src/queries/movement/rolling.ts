import { type Box, boxAt, gapBetween } from '../../board/box.ts'
import { OVER_PIT, STEP_X, STEP_Y } from '../../board/terrain.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Fight } from '../../state/fight.ts'
import { wallSpecOf } from '../walls.ts'

/** In squares. */
const WIDEST_PIT_JUMPED = 2

function isOpenStep(
  { terrain, sightlines, walls }: Fight,
  from: Box,
  to: Box,
  step: number,
): boolean {
  const directions = terrain.openDirectionsFor(1)[from.y * terrain.width + from.x] ?? 0
  return (
    (directions & (1 << step)) !== 0 &&
    !sightlines.blocks(from.x + 0.5, from.y + 0.5, to.x + 0.5, to.y + 0.5) &&
    !walls.some((zone) => wallSpecOf(zone).bars === 'all' && zone.layout.wall.isOnStep(from, to))
  )
}

/** Whether a thing gets into a space in so many feet along the ground, around walls and across narrow pits. */
export function canRollTo(fight: Fight, start: Box, { x, y, span }: Box, feet: number): boolean {
  const { terrain } = fight
  const goal = boxAt(x, y, 0, span)
  const mostLeft = new Map<number, number>()
  const rollsOn = (from: Box, left: number, overPit: number): boolean => {
    const gap = gapBetween(from, goal)
    const state = (from.y * terrain.width + from.x) * (WIDEST_PIT_JUMPED + 1) + overPit
    if (overPit > WIDEST_PIT_JUMPED || gap > left || (mostLeft.get(state) ?? -1) >= left)
      return false
    mostLeft.set(state, left)
    return (
      gap === 0 ||
      STEP_X.some((dx, step) => {
        const to = boxAt(from.x + dx, from.y + (STEP_Y[step] as number), 0, 1)
        return (
          isOpenStep(fight, from, to, step) &&
          rollsOn(to, left - 1, terrain.hazardsAt(to.x, to.y, 1) & OVER_PIT ? overPit + 1 : 0)
        )
      })
    )
  }
  return rollsOn(boxAt(start.x, start.y, 0, 1), feet / FEET_PER_SQUARE, 0)
}
