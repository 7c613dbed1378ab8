import { Barriers } from './barriers.ts'
import type { Box } from './box.ts'
import { boxOf } from './box.ts'
import type { Terrain } from './terrain.ts'

export const NO_COVER = 0
export const HALF_COVER = 1
export const THREE_QUARTERS_COVER = 2
export const TOTAL_COVER = 3

/** By the number of the four lines that are blocked. */
const COVERS = [NO_COVER, HALF_COVER, HALF_COVER, THREE_QUARTERS_COVER, TOTAL_COVER]

/** How far inside its square a corner lies. A power of two keeps the sums exact. */
export const INSET = 1 / 16

/** Where in its square each of the four corners lies. */
const across = (corner: number): number => (corner & 1 ? 1 - INSET : INSET)
const down = (corner: number): number => (corner & 2 ? 1 - INSET : INSET)

/** A body fills less than its space, so that a line along the next row passes it. */
const BODY_INSET = 1 / 8
const NOBODY: readonly Box[] = []
/** In bytes, for each state of the doors. */
const REMEMBERED_COVERS = 4_000_000

function meetsBody(body: Box, x0: number, y0: number, x1: number, y1: number): boolean {
  const half = body.span / 2 - BODY_INSET
  const offsetX = body.x + body.span / 2 - (x0 + x1) / 2
  const offsetY = body.y + body.span / 2 - (y0 + y1) / 2
  const reachX = Math.abs(x1 - x0) / 2
  const reachY = Math.abs(y1 - y0) / 2
  return (
    Math.abs(offsetX) < half + reachX &&
    Math.abs(offsetY) < half + reachY &&
    Math.abs(offsetX * (y1 - y0) - offsetY * (x1 - x0)) < 2 * half * (reachX + reachY)
  )
}

/** What the walls, and one state of the doors, let be seen. */
export class Sightlines {
  readonly isOpen: boolean
  readonly shutDoors: Barriers
  private readonly terrain: Terrain
  /** By a viewer's square and both spans: for each square, 1 more than its cover, or 0 if not yet known. */
  private readonly covers = new Map<number, Uint8Array>()

  constructor(terrain: Terrain, open: readonly boolean[]) {
    const shut = terrain.map.doors.filter((_, door) => !open[door]).map(({ line }) => line)
    this.terrain = terrain
    this.shutDoors = new Barriers(terrain.width, terrain.height, shut)
    this.isOpen = terrain.walls.isEmpty && this.shutDoors.isEmpty
  }

  blocks(x0: number, y0: number, x1: number, y1: number): boolean {
    return this.terrain.walls.blocks(x0, y0, x1, y1) || this.shutDoors.blocks(x0, y0, x1, y1)
  }

  /** The cover that walls give `target` from a space at (x, y). */
  cover(x: number, y: number, span: number, target: Box): number {
    if (this.isOpen) return NO_COVER
    const { width, height } = this.terrain
    const key = (y * width + x) * 16 + (span - 1) * 4 + target.span - 1
    let known = this.covers.get(key)
    if (!known) {
      if (this.covers.size * width * height > REMEMBERED_COVERS) this.covers.clear()
      known = new Uint8Array(width * height)
      this.covers.set(key, known)
    }
    const square = target.y * width + target.x
    known[square] ||= 1 + this.trace(x, y, span, boxOf(target), NOBODY)
    return known[square] - 1
  }

  /** From the best corner to the best square, with `bodies` giving half cover at most. */
  trace(x: number, y: number, span: number, target: Box, bodies: readonly Box[]): number {
    let best = TOTAL_COVER
    for (let row = y; row < y + span; row++) {
      for (let column = x; column < x + span; column++) {
        for (let corner = 0; corner < 4; corner++) {
          best = Math.min(
            best,
            this.coverFromPoint(column + across(corner), row + down(corner), target, bodies),
          )
          if (best === NO_COVER) return best
        }
      }
    }
    return best
  }

  coverFromPoint(x: number, y: number, target: Box, bodies = NOBODY): number {
    const { x: left, y: top, span } = target
    let best = TOTAL_COVER
    for (let row = top; row < top + span; row++) {
      for (let column = left; column < left + span && best !== NO_COVER; column++) {
        best = Math.min(best, this.coverOfSquare(x, y, column, row, bodies))
      }
    }
    return best
  }

  private coverOfSquare(
    x: number,
    y: number,
    column: number,
    row: number,
    bodies: readonly Box[],
  ): number {
    let blocked = 0
    let isScreened = false
    for (let corner = 0; corner < 4; corner++) {
      const toX = column + across(corner)
      const toY = row + down(corner)
      if (!this.isOpen && this.blocks(x, y, toX, toY)) blocked++
      for (let at = 0; at < bodies.length && !isScreened; at++)
        isScreened = meetsBody(bodies[at] as Box, x, y, toX, toY)
      if (isScreened && this.isOpen) break
    }
    return Math.max(isScreened ? HALF_COVER : NO_COVER, COVERS[blocked] ?? TOTAL_COVER)
  }
}
