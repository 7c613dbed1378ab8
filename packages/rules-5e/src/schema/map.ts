import type { Light } from './terms.ts'

/** From one point to another, in squares from the top left: x, y, x, y. */
export type Segment = readonly [number, number, number, number]

interface Door {
  readonly line: Segment
  readonly open: boolean
}

export const FLOOR = '.'
export const WALL = '#'
export const DIFFICULT = '~'

export const GROUNDS = ['grass', 'stone', 'cave', 'snow', 'sand', 'swamp'] as const
type Ground = (typeof GROUNDS)[number]

/** Each mark of scenery, with the kind of square that it is a look for. */
export const SCENERY: Readonly<Record<string, string>> = {
  '=': FLOOR,
  T: WALL,
  o: WALL,
  w: DIFFICULT,
  '*': DIFFICULT,
}

/** Which picture lies under a map, and where, in squares. Its bytes are kept apart. */
export interface PicturePlacement {
  readonly id: string
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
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
  /** The square around which the party is scattered when nobody has a place. */
  readonly start?: readonly [number, number]
  /** These three are only for the eye. */
  readonly ground?: Ground
  readonly scenery?: readonly string[]
  readonly picture?: PicturePlacement
}

export function groundOf({ ground, rows }: BattleMap): Ground {
  return ground ?? (rows ? 'stone' : 'grass')
}
