import type { Shape } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Aim, Box } from './box.ts'
import { STEP_X, STEP_Y } from './terrain.ts'

/** The step that points most nearly from a space to a square. */
export function facingToward(from: Box, { x, y }: Aim): number {
  const [dx, dy] = [x + 0.5 - from.x - from.span / 2, y + 0.5 - from.y - from.span / 2]
  const along = (own: number, other: number): number =>
    2 * Math.abs(own) < Math.abs(other) ? 0 : Math.sign(own)
  return Math.max(
    0,
    STEP_X.findIndex((stepX, at) => stepX === along(dx, dy) && STEP_Y[at] === along(dy, dx)),
  )
}

/**
 * The squares of a straight wall around the square that is aimed at, or of a ring around a grid corner. Each
 * square shares a side with the next, so that no diagonal step slips through.
 */
export class WallShape {
  private readonly isRing: boolean
  private readonly size: number
  private readonly aim: Aim
  private readonly dx: number
  private readonly dy: number
  /** In squares, what it takes in on each side. */
  private readonly near: number
  private readonly far: number

  constructor({ form, size, beside }: Shape, user: Box, aim: Aim) {
    const facing = aim.facing ?? facingToward(user, aim)
    const squares = (beside?.feet ?? 0) / FEET_PER_SQUARE
    this.isRing = form === 'ring'
    this.size = (aim.size ?? size) / FEET_PER_SQUARE
    this.aim = aim
    this.dx = STEP_X[facing] ?? 1
    this.dy = STEP_Y[facing] ?? 0
    this.near = beside?.side === 'far' ? 0 : squares
    this.far = beside?.side === 'near' ? 0 : squares
  }

  contains(x: number, y: number): boolean {
    const { near, far } = this
    if (this.isRing) return this.isNearMiddle(x, y, 1 + near) && !this.isNearMiddle(x, y, -far)
    const depth = this.depthOf(x, y)
    const along = this.alongOf(x, y)
    const isDiagonal = this.dx !== 0 && this.dy !== 0
    const half = isDiagonal ? this.size * Math.SQRT1_2 : this.size / 2
    const isWithin = isDiagonal
      ? depth >= -2 * near && depth <= 2 * far + 1
      : depth >= -near && depth <= far
    return isWithin && along > -half && along <= half
  }

  /** Whether a square is in the wall or on its far side. */
  isBehind(x: number, y: number): boolean {
    return this.isRing ? this.isNearMiddle(x, y, 1) : this.depthOf(x, y) >= 0
  }

  /** Squares of a straight wall that give the same number make up 10 feet of it. */
  sectionOf(x: number, y: number): number {
    return Math.ceil(this.alongOf(x, y) / (this.dx !== 0 && this.dy !== 0 ? 3 : 2))
  }

  private depthOf(x: number, y: number): number {
    return (x - this.aim.x) * this.dx + (y - this.aim.y) * this.dy
  }

  private alongOf(x: number, y: number): number {
    return (y - this.aim.y) * this.dx - (x - this.aim.x) * this.dy
  }

  /** Whether a square is within so many steps of the room inside a ring. With fewer than 0, it is that far inside. */
  private isNearMiddle(x: number, y: number, steps: number): boolean {
    const offset = (at: number, middle: number): number =>
      Math.max(0.5, Math.abs(at + 0.5 - middle) - steps)
    const [dx, dy] = [offset(x, this.aim.x), offset(y, this.aim.y)]
    return dx * dx + dy * dy <= (this.size - 1) * (this.size - 1)
  }
}
