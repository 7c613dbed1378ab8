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

export const GROUNDS = ['grass', 'stone', 'cave', 'snow', 'sand', 'swamp'] as const

/** Each mark of scenery, with the kind of square that it is a look for. */
export const SCENERY: Readonly<Record<string, string>> = {
  '=': FLOOR,
  T: WALL,
  o: WALL,
  w: DIFFICULT,
  '*': DIFFICULT,
}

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
  /** These two are only for the eye. */
  readonly ground?: (typeof GROUNDS)[number]
  readonly scenery?: readonly string[]
}
