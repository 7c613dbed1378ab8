import type { Ability } from './ability.ts'
import type { Speeds } from './effect.ts'
import type { Condition, DamageType, Score, Size, Skill } from './terms.ts'

/** Ranges in feet. */
export interface Senses {
  readonly darkvision?: number
  readonly blindsight?: number
  readonly tremorsense?: number
  readonly truesight?: number
}

/** A creature as content describes it. */
export interface Sheet {
  readonly name: string
  /** Set on a stat block that was written for the older rules. */
  readonly edition?: 2014
  readonly size: Size
  /** Its type, then any tags, in lower case. */
  readonly types: readonly string[]
  readonly cr: number
  readonly xp: number
  readonly proficiency: number
  readonly ac: number
  readonly armored?: true
  readonly hp: number
  readonly initiative: number
  readonly speeds: Speeds
  readonly scores: Readonly<Record<Score, number>>
  readonly saves: Readonly<Record<Score, number>>
  readonly skills?: Readonly<Partial<Record<Skill, number>>>
  readonly senses?: Senses
  readonly vulnerable?: readonly DamageType[]
  readonly resistant?: readonly DamageType[]
  readonly immune?: readonly DamageType[]
  readonly conditionImmune?: readonly Condition[]
  readonly legendary?: { readonly uses: number; readonly inLair?: number }
  /** The name of the shape that a shape-shifter starts in. */
  readonly form?: string
  /** What its grapples and shoves go by, if not Strength. */
  readonly wrestles?: Score
  /** Abilities that it has used on itself before any fight. */
  readonly running?: readonly string[]
  readonly abilities: readonly Ability[]
}
