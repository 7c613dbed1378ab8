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

/** The first and the count of the squares that have their middles in a stretch. */
export function squaresOver(start: number, length: number): { first: number; count: number } {
  const first = Math.ceil(tidy(start) - 0.5) + 0
  return { first, count: Math.max(1, Math.round(tidy(start + length)) - first) }
}

/** The sides of a square with which the picture makes a map that is allowed. */
export function squareRange({ width, height }: Picture): { least: number; most: number } {
  const least = Math.max(width, height) / LONGEST_SIDE
  return { least, most: Math.max(least, Math.min(width, height)) }
}

/** The map that a grid cuts from a picture. */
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
