import { tidy } from '@encounter-lab/lab/encounter/clip.ts'
import type { PicturePlacement } from '@encounter-lab/rules-5e/schema/map.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Picture } from './picture.ts'

/** The grid on a picture, in its pixels: a square's side, and where any two of the lines cross. */
export interface Grid {
  readonly square: number
  readonly x: number
  readonly y: number
}

export interface Frame {
  readonly width: number
  readonly height: number
  readonly picture: PicturePlacement
}

/**
 * Along one axis, the first square whose center is in the range, and how many such squares there
 * are.
 */
export function squaresOver(start: number, length: number): { first: number; count: number } {
  const first = Math.ceil(tidy(start) - 0.5) + 0
  return { first, count: Math.max(1, Math.round(tidy(start + length)) - first) }
}

/** The smallest and largest size of a square, in pixels, that give a map within the limits. */
export function squareRange({ width, height }: Picture): { least: number; most: number } {
  const least = Math.max(width, height) / LONGEST_SIDE
  return { least, most: Math.max(least, Math.min(width, height)) }
}

/** The map's size, and the picture's place on it, for a given grid. */
export function frameOf(picture: Picture, grid: Grid): Frame {
  const { least, most } = squareRange(picture)
  const square = Math.max(least, Math.min(most, grid.square))
  const along = (offset: number, pixels: number): [number, number, number] => {
    const { first, count } = squaresOver(-offset / square, pixels / square)
    return [Math.min(LONGEST_SIDE, count), tidy(-offset / square - first), pixels / square]
  }
  const [columns, x, width] = along(grid.x, picture.width)
  const [rows, y, height] = along(grid.y, picture.height)
  return { width: columns, height: rows, picture: { id: picture.id, x, y, width, height } }
}

export function gridOf(picture: Picture, { x, y, width }: PicturePlacement): Grid {
  const square = picture.width / width
  return { square, x: -x * square, y: -y * square }
}
