import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import type { EffectSpec } from './effect.ts'
import type { BattleMap } from './map.ts'
import type { Sheet } from './sheet.ts'

export const MOST_COMBATANTS = 200
/** Of a map, in squares. */
export const LONGEST_SIDE = 200
/** Summons and splits stop once a fight has seen this many creatures. */
export const MOST_CREATURES = 300
export const LAST_ROUND = 50

/** Stands in place of a tactic's name for a creature that the user runs. */
export const PERSON = 'person'

/** The empty squares that a side keeps between its members as a fight begins, where there is room. */
export const FORMATIONS = { tight: 0, loose: 1, spread: 3 }
export type Formation = keyof typeof FORMATIONS

export type Arrival =
  | { readonly round: number }
  /** `entrant` is a place in the list of entrants. */
  | { readonly entrant: number; readonly is: 'bloodied' | 'down' }

/** One creature as a fight begins. */
export interface Entrant {
  readonly name: string
  /** A place in the list of sheets. */
  readonly sheet: number
  readonly side: Side
  readonly tactic: string
  /** The share of its resources that its tactic holds back. */
  readonly reserve?: number
  /** Without it, the creature is placed anew in each run. */
  readonly at?: Cell
  readonly feetUp?: number
  readonly hp?: number
  readonly temporaryHp?: number
  readonly surprised?: boolean
  /** It lies in wait: underground if it can burrow, and otherwise hidden. */
  readonly hidden?: boolean
  readonly inLair?: boolean
  readonly deathSaves?: boolean
  /** Uses already gone, by the ability's name. */
  readonly spent?: Readonly<Record<string, number>>
  readonly effects?: readonly EffectSpec[]
  /** Abilities that it has used before the fight, on itself first and then on those nearest. */
  readonly running?: readonly string[]
  readonly arrives?: Arrival
}

/** All that a fight is made from. It names nothing outside itself. */
export interface Setup {
  readonly name: string
  readonly map: BattleMap
  /** Of the entrants, and of whatever they can summon or turn into. */
  readonly sheets: readonly Sheet[]
  /** The place among the sheets of each creature that a `summon` step or a form names. */
  readonly summons: Readonly<Record<string, number>>
  readonly entrants: readonly Entrant[]
  /** Feet between sides that are not placed. */
  readonly distance: number
  /** Of a side that is not placed. Without one, each run draws its own. */
  readonly formation?: Readonly<Partial<Record<Side, Formation>>>
  /** Whether identical monsters on one side share an initiative roll. */
  readonly groupInitiative: boolean
}
