import { FEET_PER_SQUARE } from '../schema/terms.ts'

/** In squares. `z` is the height above the ground. */
export interface Point {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** Where an area is aimed. `facing` is the step, as a place in `STEP_X`, from a straight wall's near side to its far one. */
export interface Aim extends Point {
  readonly facing?: number | undefined
  /** In feet, the length of a wall or the radius of a ring that is smaller than it could be. */
  readonly size?: number | undefined
}

/** A point that need not be whole. With a class of its own, it does not make V8 hold all points as floats. */
export class FractionalPoint implements Point {
  declare readonly x: number
  declare readonly y: number
  declare readonly z: number

  constructor(x: number, y: number, z: number) {
    this.x = x
    this.y = y
    this.z = z
  }
}

/** A creature's space: a cube, from its lowest top-left square. */
export interface Box extends Point {
  readonly span: number
}

/** A literal would share its layout with any other of four fields, and be slowed by their fractions. */
class Space implements Box {
  declare readonly x: number
  declare readonly y: number
  declare readonly z: number
  declare readonly span: number

  constructor(x: number, y: number, z: number, span: number) {
    this.x = x | 0
    this.y = y | 0
    this.z = z | 0
    this.span = span | 0
  }
}

export function boxAt(x: number, y: number, z: number, span: number): Box {
  return new Space(x, y, z, span)
}

export function boxOf({ x, y, z, span }: Box): Box {
  return boxAt(x, y, z, span)
}

export function isWhole({ x, y, z }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(z)
}

export function axisGap(from: number, span: number, other: number, otherSpan: number): number {
  return Math.max(0, other - from - span + 1, from - other - otherSpan + 1)
}

/** Squares from a space at (x, y, z) to another: 1 if they touch, 0 if they overlap. */
export function gapFrom(x: number, y: number, z: number, span: number, other: Box): number {
  const { x: left, y: top, z: level, span: side } = other
  const ahead = Math.max(left - x, top - y, level - z) - span
  return Math.max(ahead, Math.max(x - left, y - top, z - level) - side, -1) + 1
}

/** The same as a gap of 0, but quicker where most are far apart. */
export function overlaps(x: number, y: number, z: number, span: number, other: Box): boolean {
  const left = other.x
  return left < x + span && x < left + other.span && gapFrom(x, y, z, span, other) === 0
}

export function gapBetween(one: Box, other: Box): number {
  return gapFrom(one.x, one.y, one.z, one.span, other)
}

export function feetBetween(one: Box, other: Box): number {
  return gapBetween(one, other) * FEET_PER_SQUARE
}

export function centreOf({ x, y, z, span }: Box): Point {
  return new FractionalPoint(x + span / 2, y + span / 2, z + span / 2)
}
