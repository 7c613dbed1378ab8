import type { Segment } from './map.ts'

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
  }

  blocks(x0: number, y0: number, x1: number, y1: number): boolean {
    return !this.isEmpty && (x0 > x1 ? this.visit(x1, y1, x0, y0) : this.visit(x0, y0, x1, y1))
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
        } else if (filed) for (const wall of filed) if (crosses(wall, x0, y0, x1, y1)) return true
      }
    }
    return false
  }
}
