import type { Extra } from '@encounter-lab/lab/encounter/schema.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Score, Size, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'

/** One of a hero's classes. */
export interface ClassLevel {
  readonly name: string
  readonly level?: number
  readonly subclass?: string
}

export interface GivenWeapon {
  readonly name: string
  /** The base weapon, such as "longsword" for a magic sword, if the source gives it. */
  readonly base?: string
  readonly bonus?: number
}

export type Defence = 'resistant' | 'immune' | 'vulnerable' | 'conditionImmune'

/** A hero in its source's own words and totals. What the source doesn't say is undefined. */
export interface HeroFacts extends Partial<Record<Defence, readonly string[]>> {
  readonly name?: string
  /** In the order in which they were taken. */
  readonly classes: readonly ClassLevel[]
  /** Of all its classes together. */
  readonly level?: number
  readonly species?: string
  readonly size?: Size
  readonly scores?: Partial<Record<Score, number>>
  readonly saves?: Partial<Record<Score, number>>
  readonly skills?: Partial<Record<Skill, number>>
  readonly ac?: number
  readonly hp?: number
  readonly hpLeft?: number
  readonly temporaryHp?: number
  readonly initiative?: number
  readonly speeds?: Partial<Speeds>
  readonly senses?: Senses
  readonly armor?: string
  readonly shield?: boolean
  readonly weapons?: readonly GivenWeapon[]
  readonly spells?: readonly string[]
  /** Includes fighting styles, Metamagic options and invocations. */
  readonly feats?: readonly string[]
  /** Its other abilities and its magic items. */
  readonly features?: readonly string[]
  readonly potions?: number
  readonly extras?: readonly Extra[]
  /** By spell level. */
  readonly slotsLeft?: Readonly<Record<number, number>>
  readonly pactSlotsLeft?: number
  /** Uses already gone, by feature. */
  readonly spent?: Readonly<Record<string, number>>
  /** What could not be imported. It is kept with the hero, and shows in a fight's caveats. */
  readonly caveats?: readonly string[]
  /** Notes that are shown once, at the import, and not kept. */
  readonly remarks?: readonly string[]
}
