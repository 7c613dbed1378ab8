import type { Grants, TriggerEvent } from './effect.ts'
import type { Step, Targeting } from './steps.ts'
import type { Score } from './terms.ts'
import type { Test } from './test.ts'

/** `free` costs nothing, on its turn or on an event. `granted` is had only through a `use` step. */
export const COSTS = [
  'action',
  'bonus',
  'reaction',
  'legendary',
  'lair',
  'free',
  'granted',
  'passive',
] as const
export type Cost = (typeof COSTS)[number]

export interface Uses {
  readonly count: number
  readonly inLair?: number
  /** The lowest d6 that brings it back as its owner's turn starts. 1 needs no roll. */
  readonly recharge?: number
  /** Comes back in every creature's turn. */
  readonly perTurn?: true
}

/** Uses that several abilities draw on, such as spell slots. */
export interface Resource extends Uses {
  readonly name: string
}

export interface Expense {
  readonly pool: string
  readonly amount: number
}

export interface SpellCast {
  readonly name: string
  readonly level: number
  /** Counts toward the one slot that a turn may spend. */
  readonly slot?: true
  /** Allows no other levelled spell in the same turn. */
  readonly quickened?: true
  /** Has no components, so that it can't be countered. */
  readonly subtle?: true
}

/** `count` uses, each of any of the named abilities. */
export interface MultiattackPart {
  readonly count: number
  readonly options: readonly string[]
}

/** One way to spend the Attack action, in any order. */
export interface Multiattack {
  readonly parts: readonly MultiattackPart[]
  readonly when?: readonly Test[]
}

export interface SpellUse {
  readonly name: string
  readonly level?: number
  readonly perDay?: number
  readonly onSelf?: true
  /** Is cast with a slot, unless it is a cantrip. */
  readonly prepared?: true
  /** Castings in one use. */
  readonly times?: number
}

export interface Casting {
  readonly spells: readonly SpellUse[]
  /** How many there are of each level, from 1 on. */
  readonly slots?: readonly number[]
  /** Casts those of the creature's traits, in place of a list of its own. */
  readonly borrows?: 'cantrips' | 'spells'
  /** Its level as a spellcaster, and what it casts with where no DC is given. */
  readonly level?: number
  readonly score?: Score
  readonly dc?: number
  readonly bonus?: number
}

/** One way to use an ability. */
export interface Usage {
  readonly name: string
  readonly cost: Cost
  readonly uses?: Uses
  readonly spends?: readonly Expense[]
  /** How many legendary actions it costs, if more than one. */
  readonly points?: number
  /** Feet of movement that it also costs. */
  readonly movement?: number
  readonly magical?: true
  /** Needs a voice. */
  readonly verbal?: true
  readonly spell?: SpellCast
  /** What a reaction or a free ability answers. */
  readonly on?: TriggerEvent
  /** What must hold for it to be used. The target is the other creature of the event. */
  readonly when?: readonly Test[]
  /** Without one, the target is the other creature of the event, or else the user. */
  readonly target?: Targeting
  /** Happens once, to the user, before `steps` happen to each target. */
  readonly opening?: readonly Step[]
  readonly steps?: readonly Step[]
  /** Happens once, to the user, after them. */
  readonly closing?: readonly Step[]
  /** As a variant, it takes none of its ability's uses. */
  readonly free?: true
}

/** What it leaves out is the ability's own. Its `uses` come on top of those. */
export type Variant = Partial<Usage> & Pick<Usage, 'name'>

export interface Ability extends Usage {
  /** Each is offered as an option of its own. */
  readonly variants?: readonly Variant[]
  readonly resources?: readonly Resource[]
  readonly routines?: readonly Multiattack[]
  readonly grants?: Grants
  readonly casting?: Casting
  /** What it has changed in the sheet's numbers or other abilities. */
  readonly builtIn?: string
  /** What the source says that the data above does not. */
  readonly missing?: readonly string[]
  /** The user's own words, which the rest was read from. */
  readonly source?: { readonly title: string; readonly text: string }
}
