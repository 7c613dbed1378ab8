import type { Segment } from '../schema/map.ts'
import type { Area } from './area.ts'
import { crosses } from './barriers.ts'
import { type Box, boxAt, FractionalPoint, type Point } from './box.ts'
import { STEP_X, STEP_Y } from './terrain.ts'

/** One square's side, between a square of the wall and the one in front of it. */
export interface Face {
  readonly line: Segment
  readonly inner: Box
  readonly outer: Box
  readonly section: number
}

/** The middles of the squares at a space's corners, at one height. */
function cornersOf({ x, y, span }: Box, z: number): Point[] {
  const offsets = span === 1 ? [0.5] : [0.5, span - 0.5]
  return offsets.flatMap((dx) => offsets.map((dy) => new FractionalPoint(x + dx, y + dy, z)))
}

/**
 * A wall that magic has raised. It has a height and can be breached, so it is kept apart from the map's own
 * walls, and from all that is cached about those.
 */
export class Wall {
  /** Those that stand, and those of broken sections. */
  readonly faces: Face[] = []
  readonly gaps: Face[] = []
  readonly top: number
  private readonly bottom: number
  private readonly area: Area
  private readonly isClosed: boolean

  /** `squares` are the area's, at the height of its foot. */
  constructor(
    area: Area,
    squares: readonly Box[],
    isClosed: boolean,
    isBroken: (section: number) => boolean,
  ) {
    const { form, user, aim, size, breadth } = area
    const foot = form === 'emanation' ? user.z - size : aim.z
    this.area = area
    this.isClosed = isClosed
    this.top = form === 'emanation' ? user.z + user.span + size : foot + breadth
    this.bottom = foot > 0 ? foot : Number.NEGATIVE_INFINITY
    const sections: string[] = []
    for (const inner of squares) {
      for (let step = 0; step < 4; step++) {
        const [dx, dy] = [STEP_X[step] as number, STEP_Y[step] as number]
        const outer = boxAt(inner.x + dx, inner.y + dy, inner.z, 1)
        if (this.isBehind(outer.x, outer.y)) continue
        const key =
          form === 'wall'
            ? `${area.wallShape?.sectionOf(inner.x, inner.y)}`
            : [step, (inner.x - aim.x) >> 1, (inner.y - aim.y) >> 1].join()
        if (!sections.includes(key)) sections.push(key)
        const [x, y] = [Math.max(inner.x, outer.x), Math.max(inner.y, outer.y)]
        const section = sections.indexOf(key)
        const list = isBroken(section) ? this.gaps : this.faces
        list.push({ line: [x, y, x + Math.abs(dy), y + Math.abs(dx)], inner, outer, section })
      }
    }
  }

  /** Whether all of a space is inside a wall that has an inside. */
  surrounds(space: Box): boolean {
    return cornersOf(space, space.z + 0.5).every((corner) => this.holds(corner))
  }

  /** Whether it runs through a space. */
  cuts({ x, y, z, span }: Box): boolean {
    const isIn = (square: Box): boolean =>
      square.x >= x && square.x < x + span && square.y >= y && square.y < y + span
    return (
      span > 1 &&
      z < this.top &&
      z + span > this.bottom &&
      this.faces.some(({ inner, outer }) => isIn(inner) && isIn(outer))
    )
  }

  /** Whether it is in the way of the line between two points. */
  meets(from: Point, to: Point): boolean {
    const [isFromInside, isToInside] = [this.holds(from), this.holds(to)]
    if (isFromInside && isToInside) return false
    if (this.crossesAny(this.faces, from, to)) return true
    return this.isClosed && isFromInside !== isToInside && !this.crossesAny(this.gaps, from, to)
  }

  /** Whether it is in the way of every line between the tops of two spaces. */
  separates(one: Box, other: Box): boolean {
    const ends = cornersOf(other, this.eyeOf(other))
    return cornersOf(one, this.eyeOf(one)).every((from) => ends.every((to) => this.meets(from, to)))
  }

  /** Whether it is in the way of every line from a point to a space. */
  shields(space: Box, from: Point): boolean {
    return cornersOf(space, this.eyeOf(space)).every((to) => this.meets(from, to))
  }

  /** Whether a space would meet it on a step to another place. With `orGap`, broken sections count too. */
  isOnStep(from: Box, to: Point, orGap = false): boolean {
    const isMet = cornersOf(from, from.z + 0.5).some((start) => {
      const end = new FractionalPoint(start.x + to.x - from.x, start.y + to.y - from.y, to.z + 0.5)
      return this.meets(start, end) || (orGap && this.crossesAny(this.gaps, start, end))
    })
    return isMet || this.cuts(boxAt(to.x, to.y, to.z, from.span))
  }

  /** A quick way to rule out most of the map. */
  isNear(x: number, y: number, squares: number): boolean {
    const { origin, size, user } = this.area
    return Math.max(Math.abs(x - origin.x), Math.abs(y - origin.y)) <= size + user.span + squares
  }

  /** No head is above a roof. */
  private eyeOf(space: Box): number {
    const eye = space.z + space.span
    return (this.isClosed && this.surrounds(space) ? Math.min(eye, this.top) : eye) - 0.5
  }

  private isBehind(x: number, y: number): boolean {
    const { wallShape, form, user, aim } = this.area
    return wallShape
      ? wallShape.isBehind(x, y)
      : this.area.contains(x, y, form === 'emanation' ? user.z : aim.z)
  }

  private holds({ x, y, z }: Point): boolean {
    return (
      this.area.form !== 'wall' &&
      z >= this.bottom &&
      z < this.top &&
      this.isBehind(Math.floor(x), Math.floor(y))
    )
  }

  private crossesAny(faces: readonly Face[], from: Point, to: Point): boolean {
    return faces.some(({ line }) => {
      if (!crosses(line, from.x, from.y, to.x, to.y)) return false
      const along =
        line[0] === line[2]
          ? (line[0] - from.x) / (to.x - from.x)
          : (line[1] - from.y) / (to.y - from.y)
      const z = from.z + along * (to.z - from.z)
      return z >= this.bottom && z < this.top
    })
  }
}
