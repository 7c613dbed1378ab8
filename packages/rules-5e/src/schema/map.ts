import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import type { Benefit, Light } from './terms.ts'

/** From one point to another, in squares from the top left: x, y, x, y. */
export type Segment = readonly [number, number, number, number]

interface Door {
  readonly line: Segment
  readonly open: boolean
}

export const FLOOR = '.'
export const WALL = '#'
export const DIFFICULT = '~'
export const PIT = '_'
export const CHASM = '!'
export const FIRE = '^'
export const ACID = '%'

/** What each mark of a map's rows stands for. */
export const SQUARES = {
  [FLOOR]: 'floor',
  [WALL]: 'wall',
  [DIFFICULT]: 'difficult terrain',
  [PIT]: 'pit',
  [CHASM]: 'chasm',
  [FIRE]: 'fire',
  [ACID]: 'acid',
} as const

/** The depths are in feet. The dice are dealt to whoever enters such a square or ends a turn on it. */
export interface Hazards {
  readonly pitDepth: number
  readonly chasmDepth: number
  readonly fire: Dice
  readonly acid: Dice
}

export const USUAL_HAZARDS: Hazards = {
  pitDepth: 10,
  chasmDepth: 100,
  fire: { count: 2, sides: 6, bonus: 0 },
  acid: { count: 2, sides: 6, bonus: 0 },
}

/** A light that stays where it is. */
export interface Lamp {
  /** In squares from the top left, so that the middle of the first square is [0.5, 0.5]. */
  readonly at: readonly [number, number]
  /** Feet of bright light, and of dim light beyond that. */
  readonly bright: number
  readonly dim: number
}

export const GROUNDS = ['grass', 'stone', 'cave', 'snow', 'sand', 'swamp'] as const
export type Ground = (typeof GROUNDS)[number]

/** A map's difficult terrain is taken to be made of its ground. These cross it at no extra cost. */
export const CROSSES_FREELY: Readonly<Record<Ground, Benefit>> = {
  grass: 'plantWalk',
  stone: 'stoneWalk',
  cave: 'stoneWalk',
  snow: 'iceWalk',
  sand: 'sandWalk',
  swamp: 'swampWalk',
}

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
  readonly lamps?: readonly Lamp[]
  readonly hazards?: Hazards
  /** The square around which the party is scattered when nobody has a place. */
  readonly start?: readonly [number, number]
  /** Decides who can burrow. */
  readonly ground?: Ground
  /** These two are only for the eye. */
  readonly scenery?: readonly string[]
  readonly picture?: PicturePlacement
}

export function groundOf({ ground, rows }: BattleMap): Ground {
  return ground ?? (rows ? 'stone' : 'grass')
}

/** Only a map of rock has one. On any other, the ceiling is just as high as a fight goes. */
export function hasRoof(map: BattleMap): boolean {
  return ['stone', 'cave'].includes(groundOf(map))
}
