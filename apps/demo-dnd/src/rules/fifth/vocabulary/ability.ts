import type { Modifiers, Moment } from './effect.ts'
import type { Step, Targeting } from './steps.ts'
import type { Test } from './test.ts'

/** `free` is a choice that costs nothing, offered at a moment as a reaction is. */
export const COSTS = ['action', 'bonus', 'reaction', 'legendary', 'free', 'passive'] as const
export type Cost = (typeof COSTS)[number]

export interface Uses {
  readonly count: number
  readonly inLair?: number
  /** The lowest d6 that brings it back as its owner's turn starts. 1 needs no roll. */
  readonly recharge?: number
}

/** `count` uses, each of any of the named abilities. */
export interface RoutinePart {
  readonly count: number
  readonly options: readonly string[]
}

/** One way to spend the Attack action, in any order. */
export interface Routine {
  readonly parts: readonly RoutinePart[]
  readonly when?: readonly Test[]
}

export interface SpellUse {
  readonly name: string
  readonly level?: number
  readonly perDay?: number
  readonly onSelf?: true
  /** Castings in one use. */
  readonly times?: number
}

export interface Casting {
  readonly spells: readonly SpellUse[]
  readonly dc?: number
  readonly bonus?: number
}

export interface Ability {
  readonly name: string
  readonly cost: Cost
  readonly uses?: Uses
  /** Feet of movement that it also costs. */
  readonly movement?: number
  readonly magical?: true
  /** Needs a voice. */
  readonly verbal?: true
  /** What a reaction or a free ability answers. */
  readonly on?: Moment
  /** What must hold for it to be used. The target is the other creature of the moment. */
  readonly when?: readonly Test[]
  /** Without one, the target is the other creature of the moment, or else the user. */
  readonly target?: Targeting
  readonly steps?: readonly Step[]
  /** Alternatives to `steps`, each offered as an option of its own. */
  readonly variants?: readonly { readonly name: string; readonly steps: readonly Step[] }[]
  readonly routines?: readonly Routine[]
  readonly grants?: Modifiers
  readonly casting?: Casting
  /** What the source says that the data above does not. */
  readonly missing?: readonly string[]
}
