import type { Light } from '../vocabulary/terms.ts'

/** From one point to another, in squares from the top left: x, y, x, y. */
export type Segment = readonly [number, number, number, number]

export interface Door {
  readonly line: Segment
  readonly open: boolean
}

export const FLOOR = '.'
export const WALL = '#'
export const DIFFICULT = '~'

export interface BattleMap {
  readonly width: number
  readonly height: number
  /** One character for each square. Without rows, all is floor. */
  readonly rows?: readonly string[]
  readonly walls: readonly Segment[]
  readonly doors: readonly Door[]
  /** In feet. */
  readonly ceiling: number
  readonly light: Light
}
