import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Hazards } from '../schema/map.ts'
import {
  ACID,
  type BattleMap,
  CHASM,
  DIFFICULT,
  FIRE,
  FLOOR,
  PIT,
  type Segment,
  USUAL_HAZARDS,
  WALL,
} from '../schema/map.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import { Barriers } from './barriers.ts'
import type { Box } from './box.ts'

/** The eight steps, straight ones first. A step's bit in a mask is 1 << its place here. */
export const STEP_X: readonly number[] = [1, 0, -1, 0, 1, -1, -1, 1]
export const STEP_Y: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1]
const EAST = 1
const SOUTH = 2

/** Beside the eight steps in a square's mask: there is room to stand here, and it is difficult. */
export const FITS = 1 << 8
export const ROUGH = 1 << 9
/** All of the space is over a pit. Some of it burns, or corrodes. */
export const OVER_PIT = 1 << 10
export const IN_FIRE = 1 << 11
export const IN_ACID = 1 << 12
export const HAZARDOUS = OVER_PIT | IN_FIRE | IN_ACID

const GROUND_BITS: Readonly<Record<string, number>> = {
  [DIFFICULT]: ROUGH,
  [PIT]: OVER_PIT,
  [CHASM]: OVER_PIT,
  [FIRE]: IN_FIRE,
  [ACID]: IN_ACID,
}

export const UNREACHED = 0xffff

/** On a larger map, charting the ways to a square takes longer than the searches that it would shorten. */
const MOST_CHARTED_SQUARES = 4096
const REMEMBERED_STEPS = 8_000_000

/** The squares that a count of steps has reached. */
export function squaresIn(steps: Uint16Array): number[] {
  const squares: number[] = []
  for (let square = 0; square < steps.length; square++)
    if (steps[square] !== UNREACHED) squares.push(square)
  return squares
}

/** The edges between wall squares and open ones, each as long as it runs. */
function facesOf({ rows = [], width, height }: BattleMap): Segment[] {
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === WALL
  const faces: Segment[] = []
  const runsOf = (
    length: number,
    isFace: (at: number) => boolean,
    face: (from: number, to: number) => Segment,
  ): void => {
    for (let from = 0, to = 0; from < length; from = ++to) {
      while (to < length && isFace(to)) to++
      if (to > from) faces.push(face(from, to))
    }
  }
  for (let y = 1; y < rows.length; y++)
    runsOf(
      width,
      (x) => isWall(x, y) !== isWall(x, y - 1),
      (from, to) => [from, y, to, y],
    )
  for (let x = 1; x < width && rows.length > 0; x++)
    runsOf(
      height,
      (y) => isWall(x, y) !== isWall(x - 1, y),
      (from, to) => [x, from, x, to],
    )
  return faces
}

/** Where creatures of each size can stand and step. Doors count as open: a walker opens them. */
export class Terrain {
  readonly map: BattleMap
  readonly width: number
  readonly height: number
  /** The ceiling, in squares. */
  readonly headroom: number
  readonly walls: Barriers
  /** Whether `distancesTo` is worth asking. */
  readonly hasDistanceMaps: boolean
  readonly hazards: Hazards
  readonly hasPits: boolean
  /** Pits, fire or acid. */
  readonly hasHazards: boolean
  private walledOff: Terrain | undefined = undefined
  private readonly masks: Uint16Array[] = []
  private readonly ways = new Map<number, Uint16Array>()

  constructor(map: BattleMap) {
    this.map = map
    this.width = map.width
    this.height = map.height
    this.headroom = Math.floor(map.ceiling / FEET_PER_SQUARE)
    this.walls = new Barriers(map.width, map.height, [...facesOf(map), ...map.walls])
    const has = (...marks: string[]): boolean =>
      marks.some((mark) => map.rows?.some((row) => row.includes(mark)))
    this.hazards = map.hazards ?? USUAL_HAZARDS
    this.hasPits = has(PIT, CHASM)
    this.hasHazards = this.hasPits || has(FIRE, ACID)
    this.hasDistanceMaps = !this.walls.isEmpty && map.width * map.height <= MOST_CHARTED_SQUARES
  }

  /** The same ground, with walls for the doors that start shut. */
  get shut(): Terrain {
    const { map } = this
    const lines = map.doors.filter(({ open }) => !open).map(({ line }) => line)
    this.walledOff ??=
      lines.length === 0
        ? this
        : new Terrain({ ...map, walls: [...map.walls, ...lines], doors: [] })
    return this.walledOff
  }

  /** For each square, the steps that a creature of this span takes from there into the box. */
  distancesTo({ x, y, span: side }: Box, span: number): Uint16Array {
    const { width, height } = this
    const key = ((y * width + x) * 4 + side - 1) * 4 + span - 1
    let ways = this.ways.get(key)
    if (ways) return ways
    if (this.ways.size * width * height > REMEMBERED_STEPS) this.ways.clear()
    const starts: number[] = []
    for (let row = y - span + 1; row < y + side; row++) {
      for (let column = x - span + 1; column < x + side; column++)
        if (this.fits(column, row, span)) starts.push(row * width + column)
    }
    ways = this.stepsFrom(starts, span)
    this.ways.set(key, ways)
    return ways
  }

  /** For each square, the steps to it from the nearest of these. */
  stepsFrom(starts: readonly number[], span = 1): Uint16Array {
    const masks = this.openDirectionsFor(span)
    const steps = new Uint16Array(masks.length).fill(UNREACHED)
    this.flood(starts, masks, steps)
    return steps
  }

  /** Counts steps into the squares that have none yet, and returns those squares. */
  private flood(starts: readonly number[], masks: Uint16Array, steps: Uint16Array): number[] {
    const queue = [...starts]
    for (const square of starts) steps[square] = 0
    for (const square of queue) {
      for (let step = 0; step < 8; step++) {
        const next = square + (STEP_X[step] as number) + (STEP_Y[step] as number) * this.width
        if (((masks[square] as number) & (1 << step)) === 0 || steps[next] !== UNREACHED) continue
        steps[next] = (steps[square] as number) + 1
        queue.push(next)
      }
    }
    return queue
  }

  /** The stretches of ground between which there is no way, the largest first. */
  regions(): number[][] {
    const masks = this.openDirectionsFor(1)
    const steps = new Uint16Array(masks.length).fill(UNREACHED)
    const regions: number[][] = []
    for (const [square, mask] of masks.entries())
      if (mask && steps[square] === UNREACHED) regions.push(this.flood([square], masks, steps))
    return regions.sort((one, other) => other.length - one.length)
  }

  /** For each square, what a creature of this span can do with its top-left corner there. */
  openDirectionsFor(span: number): Uint16Array {
    this.masks[span] ??= span === 1 ? this.singleMasks() : this.widerMasks(span)
    return this.masks[span]
  }

  inBounds(x: number, y: number, span: number): boolean {
    return x >= 0 && y >= 0 && x + span <= this.width && y + span <= this.height
  }

  fits(x: number, y: number, span: number): boolean {
    return (
      this.inBounds(x, y, span) &&
      ((this.openDirectionsFor(span)[y * this.width + x] ?? 0) & FITS) !== 0
    )
  }

  /** The bits of `HAZARDOUS` that a space has. */
  hazardsAt(x: number, y: number, span: number): number {
    return this.hasHazards ? (this.openDirectionsFor(span)[y * this.width + x] ?? 0) & HAZARDOUS : 0
  }

  /** The height of the ground under a space, in squares: 0, or less in a pit. */
  floorAt(x: number, y: number, span: number): number {
    if ((this.hazardsAt(x, y, span) & OVER_PIT) === 0) return 0
    const { pitDepth, chasmDepth } = this.hazards
    const marks = (this.map.rows ?? [])
      .slice(y, y + span)
      .flatMap((row) => [...row.slice(x, x + span)])
    return (
      -Math.min(...marks.map((mark) => (mark === PIT ? pitDepth : chasmDepth))) / FEET_PER_SQUARE
    )
  }

  /** The span that a creature takes up here, squeezing down to `least` if it must. 0 if none. */
  spanAt(x: number, y: number, span: number, least: number): number {
    if (!this.inBounds(x, y, span)) return 0
    for (let tried = span; tried >= least; tried--) if (this.fits(x, y, tried)) return tried
    return 0
  }

  private isOpen(x: number, y: number): boolean {
    return this.inBounds(x, y, 1) && this.map.rows?.[y]?.[x] !== WALL
  }

  private joins(x: number, y: number, toX: number, toY: number): boolean {
    return this.isOpen(toX, toY) && !this.walls.blocks(x + 0.5, y + 0.5, toX + 0.5, toY + 0.5)
  }

  private canStep(x: number, y: number, toX: number, toY: number): boolean {
    if (!this.joins(x, y, toX, toY)) return false
    if (x === toX || y === toY) return true
    // A diagonal may not cut a corner, so both ways around must be open.
    return (
      this.joins(x, y, toX, y) &&
      this.joins(toX, y, toX, toY) &&
      this.joins(x, y, x, toY) &&
      this.joins(x, toY, toX, toY)
    )
  }

  private singleMasks(): Uint16Array {
    return new Uint16Array(this.width * this.height).map((_, square) => {
      const x = square % this.width
      const y = (square - x) / this.width
      if (!this.isOpen(x, y)) return 0
      let mask = FITS | (GROUND_BITS[this.map.rows?.[y]?.[x] ?? FLOOR] ?? 0)
      for (const [step, dx] of STEP_X.entries()) {
        if (this.canStep(x, y, x + dx, y + (STEP_Y[step] ?? 0))) mask |= 1 << step
      }
      return mask
    })
  }

  /** A space is four overlapping spaces of the next size down, with no wall between them. */
  private widerMasks(span: number): Uint16Array {
    const { width } = this
    const inner = this.openDirectionsFor(span - 1)
    const masks = inner.map((first, square) => {
      const east = inner[square + 1] ?? 0
      const south = inner[square + width] ?? 0
      const last = inner[square + width + 1] ?? 0
      const isWhole = first & EAST && first & SOUTH && east & SOUTH && south & EAST
      return isWhole
        ? (first & east & south & last) |
            ((first | east | south | last) & (ROUGH | IN_FIRE | IN_ACID))
        : 0
    })
    return masks.map((mask, square) =>
      STEP_X.reduce((kept, dx, step) => {
        const next = masks[square + dx + (STEP_Y[step] ?? 0) * width] ?? 0
        return next & FITS ? kept : kept & ~(1 << step)
      }, mask),
    )
  }
}

export const terrainOf = memoized((map: BattleMap) => new Terrain(map))
