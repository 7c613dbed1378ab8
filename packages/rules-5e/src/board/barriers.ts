import type { Segment } from '../schema/map.ts'

/** Widens the squares that a line is filed under, so that one along an edge is in both. */
const SLACK = 1 / 1024

function side(ax: number, ay: number, bx: number, by: number, x: number, y: number): number {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax))
}

/** Touching counts, so that nothing slips through the joint of two walls. */
export function crosses(wall: Segment, x0: number, y0: number, x1: number, y1: number): boolean {
  const { 0: ax, 1: ay, 2: bx, 3: by } = wall
  const start = side(ax, ay, bx, by, x0, y0)
  const end = side(ax, ay, bx, by, x1, y1)
  if (start === end) return false
  return side(x0, y0, x1, y1, ax, ay) !== side(x0, y0, x1, y1, bx, by)
}

/** Line segments filed by square, so that a trace meets only those near it. */
export class Barriers {
  readonly isEmpty: boolean
  private readonly bySquare: (Segment[] | undefined)[] = []
  /** For each grid corner, how many squares above and left of it hold a segment. */
  private readonly counts: Int32Array
  private lastMet: Segment | undefined = undefined
  private readonly width: number
  private readonly height: number

  constructor(width: number, height: number, segments: readonly Segment[]) {
    this.width = width
    this.height = height
    this.isEmpty = segments.length === 0
    if (!this.isEmpty) this.bySquare = new Array(width * height).fill(undefined)
    for (const segment of segments) {
      const [x0, y0, x1, y1] = segment
      if (x0 > x1) this.visit(x1, y1, x0, y0, segment)
      else this.visit(x0, y0, x1, y1, segment)
    }
    this.counts = new Int32Array(this.isEmpty ? 0 : (width + 1) * (height + 1))
    for (let y = 0; y < height && !this.isEmpty; y++) {
      for (let x = 0, inRow = 0; x < width; x++) {
        if (this.bySquare[y * width + x]) inRow++
        this.counts[(y + 1) * (width + 1) + x + 1] = this.countAt(x + 1, y) + inRow
      }
    }
  }

  private countAt(x: number, y: number): number {
    return this.counts[
      Math.max(0, Math.min(this.height, y)) * (this.width + 1) +
        Math.max(0, Math.min(this.width, x))
    ] as number
  }

  /** Whether any segment comes near the rectangle with these corners. */
  hasAnyIn(x0: number, y0: number, x1: number, y1: number): boolean {
    if (this.isEmpty) return false
    const left = Math.floor(Math.min(x0, x1) - SLACK)
    const top = Math.floor(Math.min(y0, y1) - SLACK)
    const right = Math.floor(Math.max(x0, x1) + SLACK) + 1
    const bottom = Math.floor(Math.max(y0, y1) + SLACK) + 1
    return (
      this.countAt(right, bottom) + this.countAt(left, top) >
      this.countAt(left, bottom) + this.countAt(right, top)
    )
  }

  blocks(x0: number, y0: number, x1: number, y1: number): boolean {
    if (this.isEmpty) return false
    // Lines come in bundles, which the same wall tends to stop.
    if (this.lastMet && crosses(this.lastMet, x0, y0, x1, y1)) return true
    return (
      this.hasAnyIn(x0, y0, x1, y1) &&
      (x0 > x1 ? this.visit(x1, y1, x0, y0) : this.visit(x0, y0, x1, y1))
    )
  }

  /** Goes through the squares along a line from left to right, to file a segment there or else to find one that crosses. */
  private visit(x0: number, y0: number, x1: number, y1: number, newcomer?: Segment): boolean {
    const lastColumn = Math.min(this.width - 1, Math.floor(x1 + SLACK))
    const slope = (y1 - y0) / (x1 - x0)
    for (let column = Math.max(0, Math.floor(x0 - SLACK)); column <= lastColumn; column++) {
      const enters = x0 === x1 ? y0 : y0 + slope * (Math.max(x0, column - SLACK) - x0)
      const leaves = x0 === x1 ? y1 : y0 + slope * (Math.min(x1, column + 1 + SLACK) - x0)
      const lastRow = Math.min(this.height - 1, Math.floor(Math.max(enters, leaves) + SLACK))
      for (
        let row = Math.max(0, Math.floor(Math.min(enters, leaves) - SLACK));
        row <= lastRow;
        row++
      ) {
        const square = row * this.width + column
        const filed = this.bySquare[square]
        if (newcomer) {
          if (filed) filed.push(newcomer)
          else this.bySquare[square] = [newcomer]
        } else if (filed) {
          for (const wall of filed) {
            if (!crosses(wall, x0, y0, x1, y1)) continue
            this.lastMet = wall
            return true
          }
        }
      }
    }
    return false
  }
}
