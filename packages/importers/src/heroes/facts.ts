import type { Senses, Speeds } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Score, Size, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'

/** One of a hero's classes. */
export interface ClassLevel {
  readonly name: string
  readonly level?: number
  readonly subclass?: string
}

/** What something adds to rolls, by its source's data and not by its text. */
export type RollBonuses = Partial<
  Record<`${'melee' | 'ranged'}${'Attack' | 'Damage'}` | 'spellAttack' | 'dc', number>
>

export interface GivenFeature {
  readonly name: string
  /** Its description, as plain text. */
  readonly text?: string
  readonly cost?: Cost
  /** How often it can be used. 0 for a limit that can't be worked out. */
  readonly uses?: number
  readonly bonuses?: RollBonuses
  /** The class, subclass or species that gives it, with that one's name in these facts. */
  readonly owner?: { readonly kind: 'class' | 'subclass' | 'species'; readonly name?: string }
}

export interface GivenItem extends GivenFeature {
  /** What else its source calls it. */
  readonly aliases?: readonly string[]
  /** What it is made of, such as "longsword" for a magic sword, if the source says. */
  readonly base?: string
  /** Its magic bonus, if the source gives one apart from its name. */
  readonly bonus?: number
  readonly isMagic?: boolean
  readonly isConsumable?: boolean
  readonly count?: number
  /** It is carried, but not equipped. */
  readonly isStowed?: boolean
  /** It needs attunement and has none, so it is as if it had no magic. */
  readonly lacksAttunement?: boolean
}

export type Defence = 'resistant' | 'immune' | 'vulnerable' | 'conditionImmune'

/** A hero in its source's own words and totals. What the source doesn't say is undefined. */
export interface HeroFacts extends Partial<Record<Defence, readonly string[]>> {
  readonly name?: string
  /** The source lists all that the hero has, so no fighting style is assumed. */
  readonly isComplete?: boolean
  /** In the order in which they were taken. */
  readonly classes: readonly ClassLevel[]
  /** Those for which the source doesn't say whose they are. */
  readonly subclasses?: readonly string[]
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
  readonly armor?: GivenItem
  readonly shield?: GivenItem | false
  readonly weapons?: readonly GivenItem[]
  /** Its other magic items. */
  readonly items?: readonly GivenItem[]
  readonly spells?: readonly string[]
  /** Those of its spells that a feat gives, if the source says. */
  readonly featSpells?: readonly string[]
  /** Fighting styles, Metamagic options and invocations may be among them. */
  readonly feats?: readonly GivenFeature[]
  readonly features?: readonly GivenFeature[]
  /** What it picked within its feats. One that no pack offers is passed over. */
  readonly choices?: readonly string[]
  readonly potions?: number
  /** By spell level, without those of Pact Magic. */
  readonly slotsLeft?: Readonly<Record<number, number>>
  readonly pactSlotsLeft?: number
  /** In place of those two, for all its slots. */
  readonly slotsSpent?: Readonly<Record<number, number>>
  /** Uses already gone, by feature. */
  readonly spent?: Readonly<Record<string, number>>
  /** What could not be imported. It is kept with the hero, and shows in a fight's caveats. */
  readonly caveats?: readonly string[]
  /** Notes that are shown once, at the import, and not kept. */
  readonly remarks?: readonly string[]
}

export const MADE_IN_2014 =
  'It was made under the 2014 rules, and has the 2024 features and spells.'
