import { crosses } from '@encounter-lab/rules-5e/board/barriers.ts'
import { STEP_X, STEP_Y, Terrain } from '@encounter-lab/rules-5e/board/terrain.ts'
import type { Segment } from '@encounter-lab/rules-5e/schema/map.ts'

/** In squares. A smaller room is too small for a fight. */
const SMALLEST_ROOM = 12

/**
 * If the other regions add up to less than this share of the largest, the map is open ground with a
 * few small buildings, and the fight starts outside.
 */
const LEAST_ROOM_SHARE = 0.1

/** A limit, since each room that is tried is tested against every object. */
const MOST_ROOMS_TRIED = 20

/** Half of the usual distance between the sides, in squares. */
const FROM_MIDDLE = 4

/**
 * A starting square in the main room, if the map has several regions. Universal VTT files don't
 * distinguish floor from the rock or void around it, which is often larger. But the void is open to
 * the map's edge, while rooms have walls. `barriers` are walls and doors, and `solids` are the
 * outlines of objects.
 */
export function startOf(
  width: number,
  height: number,
  barriers: readonly Segment[],
  solids: readonly (readonly Segment[])[],
): [number, number] | undefined {
  const terrain = new Terrain({
    width,
    height,
    walls: barriers,
    doors: [],
    ceiling: 0,
    light: 'bright',
  })
  const cellOf = (square: number): [number, number] => [square % width, Math.floor(square / width)]
  const isOpenToMapEdge = (square: number): boolean => {
    const [x, y] = cellOf(square)
    return [0, 1, 2, 3].some((step) => {
      const [toX, toY] = [x + (STEP_X[step] as number), y + (STEP_Y[step] as number)]
      return (
        !terrain.inBounds(toX, toY, 1) &&
        !terrain.walls.blocks(x + 0.5, y + 0.5, toX + 0.5, toY + 0.5)
      )
    })
  }
  const isSolid = ([square = 0]: readonly number[]): boolean => {
    const [x, y] = cellOf(square)
    // The ray's odd slope keeps it off corners, where it would count two sides.
    return solids.some(
      (sides) =>
        sides.filter((side) => crosses(side, x + 0.5, y + 0.5, -1e5, y + 137.1)).length % 2,
    )
  }
  const regions = terrain.regions().filter(({ length }) => length >= SMALLEST_ROOM)
  const [largest = 0, ...others] = regions.map(({ length }) => length)
  if (others.length === 0) return undefined
  const isOpenGround = others.reduce((sum, size) => sum + size) < LEAST_ROOM_SHARE * largest
  const room = (isOpenGround ? regions.slice(0, 1) : regions)
    .map((squares) => ({
      squares,
      score: squares.length / (1 + squares.filter(isOpenToMapEdge).length),
    }))
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_ROOMS_TRIED)
    .find(({ squares }) => !isSolid(squares))
    ?.squares.map(cellOf)
  if (!room) return undefined
  const middle = (axis: 0 | 1): number =>
    room.reduce((sum, cell) => sum + cell[axis], 0) / room.length
  const [targetX, centerY] = [middle(0) - FROM_MIDDLE, middle(1)]
  const distanceOf = ([x, y]: readonly [number, number]): number =>
    Math.hypot(x - targetX, y - centerY)
  return room.reduce((best, cell) => (distanceOf(cell) < distanceOf(best) ? cell : best))
}
