import type { Shape } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Aim } from './box.ts'
import { type Box, boxAt, boxOf, centreOf, FractionalPoint, gapFrom, type Point } from './box.ts'
import { INSET, type Sightlines, TOTAL_COVER } from './sightlines.ts'
import type { Terrain } from './terrain.ts'
import { WallShape } from './wall-shape.ts'

/** Rounding must not decide whether a centre that is on the edge is inside. */
const TOLERANCE = 1e-9
const EAST = new FractionalPoint(1, 0, 0)

/** Along one axis, the square of a space that is nearest to a place. */
const nearest = (low: number, span: number, at: number): number =>
  Math.max(low, Math.min(low + span - 1, at))

const lean = (at: number, toward: number): number => at + (toward < at ? -INSET : INSET)

export function isWallShape({ form }: Shape): boolean {
  return form === 'wall' || form === 'ring'
}

/** The sizes, in feet, that a wall or a ring can be given, the largest first. */
export function sizesOf(shape: Shape): number[] {
  const least = (shape.form === 'ring' ? 2 : 1) * FEET_PER_SQUARE
  const count = isWallShape(shape) ? (shape.size - least) / FEET_PER_SQUARE + 1 : 1
  return Array.from({ length: count }, (_, at) => shape.size - at * FEET_PER_SQUARE)
}

/**
 * A shape laid on the map. `aim` is a point for a cone or a line to pass through, the grid corner
 * at the centre of a sphere, a cylinder or a ring, the top-left square of a cube, or the middle square of a wall.
 */
export class Area {
  /** Where its lines start. */
  readonly origin: Point
  readonly form: Shape['form']
  readonly wallShape: WallShape | undefined = undefined
  /** Of a wall or a ring, with what it takes in beside it. */
  readonly size: number
  readonly breadth: number
  readonly user: Box
  readonly aim: Aim
  /** Of a cone or a line, one square long. */
  readonly heading: Point = EAST
  /** How far from its origin a cone or a line starts: where its heading leaves the user's space. */
  private readonly start: number = 0.5

  constructor(shape: Shape, user: Box, aim: Aim) {
    this.form = shape.form
    this.size = (aim.size ?? shape.size) / FEET_PER_SQUARE
    this.breadth =
      (shape.breadth ?? (shape.form === 'cube' ? shape.size : FEET_PER_SQUARE)) / FEET_PER_SQUARE
    this.user = boxOf(user)
    this.aim = aim
    const centre = centreOf(user)
    if (shape.form === 'cone' || shape.form === 'line') {
      const x = aim.x - centre.x
      const y = aim.y - centre.y
      const z = aim.z - centre.z
      const length = Math.sqrt(x * x + y * y + z * z)
      if (length > 0) this.heading = new FractionalPoint(x / length, y / length, z / length)
      const { heading } = this
      this.start =
        user.span / 2 / Math.max(Math.abs(heading.x), Math.abs(heading.y), Math.abs(heading.z))
      this.origin = centre
    } else if (shape.form === 'emanation') {
      this.origin = centre
    } else {
      // A corner may lie on a wall. Leaning toward the user puts the origin on the user's side.
      const half = shape.form === 'cube' ? this.size / 2 : shape.form === 'wall' ? 0.5 : 0
      if (isWallShape(shape)) {
        this.wallShape = new WallShape(shape, user, aim)
        this.size += (shape.beside?.feet ?? 0) / FEET_PER_SQUARE
      }
      this.origin = new FractionalPoint(
        lean(aim.x + half, centre.x),
        lean(aim.y + half, centre.y),
        aim.z,
      )
    }
  }

  /** A cube, a cylinder or a wall can start at its top, over the heads of all. */
  get startsLevel(): boolean {
    return this.form !== 'cube' && this.form !== 'cylinder' && !this.wallShape
  }

  /** Whether the centre of this square lies inside the shape, walls aside. */
  contains(x: number, y: number, z: number): boolean {
    const { aim, size } = this
    switch (this.form) {
      case 'emanation':
        return gapFrom(x, y, z, 1, this.user) <= size
      case 'cube':
        return (
          x >= aim.x &&
          x < aim.x + size &&
          y >= aim.y &&
          y < aim.y + size &&
          z >= aim.z &&
          z < aim.z + this.breadth
        )
      case 'wall':
      case 'ring':
        return z >= aim.z && z < aim.z + this.breadth && !!this.wallShape?.contains(x, y)
      case 'sphere':
      case 'cylinder': {
        const dx = x + 0.5 - aim.x
        const dy = y + 0.5 - aim.y
        const dz = z - aim.z
        const flat = dx * dx + dy * dy
        if (this.form === 'sphere') return flat + dz * dz <= size * size
        return flat <= size * size && dz >= 0 && dz < this.breadth
      }
      default:
        return this.isInBeam(x + 0.5, y + 0.5, z + 0.5)
    }
  }

  private isInBeam(x: number, y: number, z: number): boolean {
    const { heading, origin } = this
    const dx = x - origin.x
    const dy = y - origin.y
    const dz = z - origin.z
    const fromCentre = dx * heading.x + dy * heading.y + dz * heading.z
    const along = fromCentre - this.start
    if (along <= 0 || along > this.size + TOLERANCE) return false
    const half = (this.form === 'cone' ? along : this.breadth) / 2
    const beyond = dx * dx + dy * dy + dz * dz - fromCentre * fromCentre - half * half
    if (this.form === 'cone' || Math.abs(beyond) > TOLERANCE) return beyond <= TOLERANCE
    // Centres on both edges of a line would make it a square too wide, so one edge is left out.
    return dx * heading.y - dy * heading.x > 0
  }

  covers(x: number, y: number, z: number, sightlines?: Sightlines): boolean {
    if (!this.contains(x, y, z)) return false
    if (!sightlines || sightlines.isOpen) return true
    const { origin, user } = this
    return this.form === 'emanation'
      ? sightlines.cover(user.x, user.y, user.span, boxAt(x, y, z, 1)) !== TOTAL_COVER
      : !sightlines.blocks(origin.x, origin.y, x + 0.5, y + 0.5)
  }

  /** For a round shape: whether the line between two points passes through a part that walls leave it. */
  meetsLine(from: Point, to: Point, sightlines: Sightlines): boolean {
    if (!this.outlineMeetsLine(from, to)) return false
    if (sightlines.isOpen) return true
    const { origin, aim, size } = this
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    const samples = 2 * Math.ceil(Math.max(Math.abs(dx), Math.abs(dy), 1))
    for (let at = 0; at <= samples; at++) {
      const [x, y] = [from.x + (dx * at) / samples, from.y + (dy * at) / samples]
      const isInside = (x - aim.x) * (x - aim.x) + (y - aim.y) * (y - aim.y) <= size * size
      if (isInside && !sightlines.blocks(origin.x, origin.y, x, y)) return true
    }
    return false
  }

  private outlineMeetsLine(from: Point, to: Point): boolean {
    const { aim, size } = this
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    const nearest = ((aim.x - from.x) * dx + (aim.y - from.y) * dy) / (dx * dx + dy * dy || 1)
    const along = Math.max(0, Math.min(1, nearest))
    const [offX, offY] = [from.x + along * dx - aim.x, from.y + along * dy - aim.y]
    const height = from.z + along * (to.z - from.z) - aim.z
    return offX * offX + offY * offY <= size * size && height <= Math.max(size, this.breadth)
  }

  /** The squares that it covers on the ground, or at another height. */
  ground({ width, height }: Terrain, sightlines: Sightlines | undefined, z = 0): Box[] {
    const { origin } = this
    const reach = this.size + this.user.span
    const squares: Box[] = []
    for (
      let y = Math.max(0, Math.floor(origin.y - reach));
      y < Math.min(height, origin.y + reach);
      y++
    ) {
      for (
        let x = Math.max(0, Math.floor(origin.x - reach));
        x < Math.min(width, origin.x + reach);
        x++
      ) {
        if (this.covers(x, y, z, sightlines)) squares.push(boxAt(x, y, z, 1))
      }
    }
    return squares
  }

  /** Whether all of a space lies inside. */
  encloses({ x, y, z, span }: Box, sightlines: Sightlines): boolean {
    const edges = [0, span - 1]
    return edges.every((dx) =>
      edges.every((dy) => edges.every((dz) => this.covers(x + dx, y + dy, z + dz, sightlines))),
    )
  }

  /** Without sightlines, walls are left out. */
  catches({ x, y, z, span }: Box, sightlines?: Sightlines): boolean {
    const { origin, size, user } = this
    if (this.form === 'emanation') {
      if (gapFrom(x, y, z, span, user) > size) return false
      if (!sightlines || sightlines.isOpen) return true
    }
    if (
      Math.max(Math.abs(x - origin.x), Math.abs(y - origin.y)) >
      1.2 * size + span + user.span + (this.form === 'line' ? this.breadth : 0)
    )
      return false
    if (this.form === 'sphere' && (!sightlines || sightlines.isOpen)) {
      const { aim } = this
      return this.contains(
        nearest(x, span, aim.x),
        nearest(y, span, aim.y),
        nearest(z, span, aim.z),
      )
    }
    for (let level = z; level < z + span; level++) {
      for (let row = y; row < y + span; row++) {
        for (let column = x; column < x + span; column++) {
          if (this.covers(column, row, level, sightlines)) return true
        }
      }
    }
    return false
  }
}
