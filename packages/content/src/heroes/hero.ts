import type { Metamagic } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Changes, FreeCasting } from '../packs/changes.ts'
import type { Content } from '../packs/content.ts'
import type { UsualBuild } from '../packs/schema.ts'
import type { TakenClass } from './classes.ts'
import type { GainedFeature } from './features.ts'
import type { Armor, ArmorKind, Weapon } from './gear.ts'
import type { HeroPlan } from './plan.ts'

/** With the class whose feature gives it, if one does. */
type Given<Thing> = Thing & { readonly taken?: TakenClass | undefined }

/** A hero while its features are being applied. */
export interface Hero {
  readonly plan: HeroPlan
  readonly content: Content
  readonly classes: readonly TakenClass[]
  readonly usual: UsualBuild
  /** All that it has, applied or not. */
  readonly features: readonly GainedFeature[]
  readonly level: number
  readonly proficiency: number
  readonly modifiers: Readonly<Record<Score, number>>
  /** The names that its classes and features give to its formulas. */
  readonly values: Record<string, unknown>
  readonly sheet: { -readonly [Key in keyof Sheet]: Sheet[Key] }

  armor: Armor | undefined
  readonly hasShield: boolean
  /** Each way to work out its AC, besides its armour. */
  readonly baseAcs: number[]
  readonly armorTraining: ArmorKind[]
  readonly saves: Set<Score>
  readonly skills: Map<Skill, 'half' | 'proficient' | 'expert'>
  attunements: number

  readonly weapons: Weapon[]
  readonly mastered: Set<string>
  readonly attacks: NonNullable<Changes['attacks']>[]
  /** One of each list can take the place of an attack. */
  readonly attackReplacements: (readonly string[])[]
  readonly attackOptions: string[]

  /** Those of its classes whose Spellcasting or Pact Magic it has. */
  readonly castingClasses: TakenClass[]
  /** Beside those that it has picked. */
  readonly prepared: Given<{ readonly spell: string }>[]
  readonly freeCastings: Given<FreeCasting & { readonly isFromItem: boolean }>[]
  spellDcBonus: number
  spellAttackBonus: number
  readonly metamagic: Metamagic[]
}

export function hasFeature({ features }: Pick<Hero, 'features'>, wanted: unknown): boolean {
  return features.some(({ name }) => name === wanted)
}

export function dcFrom({ proficiency, modifiers }: Hero, score: Score): number {
  return 8 + proficiency + modifiers[score]
}
