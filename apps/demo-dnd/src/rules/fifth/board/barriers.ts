import type { Segment } from './map.ts'

/** Widens the squares that a line is filed under, so that one along an edge is in both. */
const SLACK = 1 / 1024

function side(ax: number, ay: number, bx: number, by: number, x: number, y: number): number {
  return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax))
}

/** Touching counts, so that nothing slips through the joint of two walls. */
export function crosses(wall: Segment, x0: number, y0: number, x1: number, y1: number): boolean {
  const [ax, ay, bx, by] = wall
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
      this.someSquare(...segment, (square) => {
        const filed = this.bySquare[square] ?? []
        filed.push(segment)
        this.bySquare[square] = filed
        return false
      })
    }
  }

  blocks(x0: number, y0: number, x1: number, y1: number): boolean {
    if (this.isEmpty) return false
    return this.someSquare(
      x0,
      y0,
      x1,
      y1,
      (square) => this.bySquare[square]?.some((wall) => crosses(wall, x0, y0, x1, y1)) ?? false,
    )
  }

  private someSquare(
    x0: number,
    y0: number,
    x1: number,
    y1: number,
    test: (square: number) => boolean,
  ): boolean {
    if (x0 > x1) return this.someSquare(x1, y1, x0, y0, test)
    const lastColumn = Math.min(this.width - 1, Math.floor(x1 + SLACK))
    const slope = (y1 - y0) / (x1 - x0)
    for (let column = Math.max(0, Math.floor(x0 - SLACK)); column <= lastColumn; column++) {
      const enters = x0 === x1 ? y0 : y0 + slope * (Math.max(x0, column - SLACK) - x0)
      const leaves = x0 === x1 ? y1 : y0 + slope * (Math.min(x1, column + 1 + SLACK) - x0)
      const lastRow = Math.min(this.height - 1, Math.floor(Math.max(enters, leaves) + SLACK))
      const firstRow = Math.max(0, Math.floor(Math.min(enters, leaves) - SLACK))
      for (let row = firstRow; row <= lastRow; row++) {
        if (test(row * this.width + column)) return true
      }
    }
    return false
  }
}
