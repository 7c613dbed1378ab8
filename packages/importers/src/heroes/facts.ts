import type { Extra } from '@encounter-lab/lab/encounter/schema.ts'
import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Score, Size, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'

/** One of a hero's classes. */
export interface Calling {
  readonly name: string
  readonly level?: number
  readonly subclass?: string
}

export interface Arm {
  readonly name: string
  /** The ordinary weapon that it is, where its source knows. */
  readonly base?: string
  readonly bonus?: number
}

export type Defence = 'resistant' | 'immune' | 'vulnerable' | 'conditionImmune'

/** A hero in its source's own words and totals. What the source doesn't say is undefined. */
export interface HeroFacts extends Partial<Record<Defence, readonly string[]>> {
  readonly name?: string
  /** The first class first. */
  readonly callings: readonly Calling[]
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
  readonly weapons?: readonly Arm[]
  readonly spells?: readonly string[]
  /** Fighting styles, Metamagic and invocations among them. */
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
  /** What the reader couldn't carry over, for the caveats. */
  readonly gaps?: readonly string[]
  /** What is worth knowing at the import only. */
  readonly remarks?: readonly string[]
}
