import { FEET_PER_SQUARE } from '../vocabulary/terms.ts'

/** In squares. `z` is the height above the ground. */
export interface Point {
  readonly x: number
  readonly y: number
  readonly z: number
}

/** A creature's space: a cube, from its lowest top-left square. */
export interface Box extends Point {
  readonly span: number
}

/** Every plain box is made here, so that all are laid out alike, which makes them quick to read. */
export function boxAt(x: number, y: number, z: number, span: number): Box {
  return { x, y, z, span }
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

export function gapBetween(one: Box, other: Box): number {
  return gapFrom(one.x, one.y, one.z, one.span, other)
}

export function feetBetween(one: Box, other: Box): number {
  return gapBetween(one, other) * FEET_PER_SQUARE
}

export function centreOf({ x, y, z, span }: Box): Point {
  return { x: x + span / 2, y: y + span / 2, z: z + span / 2 }
}
