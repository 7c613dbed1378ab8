import type {
  Expense,
  Metamagic,
  Usage,
  Uses,
  Variant,
} from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Cost, Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Caster, Spell } from '../spells/book.ts'
import type { Feature } from './feature.ts'
import type { Armor, USUAL_ARMOR, Weapon } from './gear.ts'
import type { Wielded } from './wielded.ts'

export type { Feature }

/** A hero as a user asks for one. Whatever it leaves out is the class's default. */
export interface HeroPlan {
  readonly class: string
  readonly level: number
  readonly species?: string
  readonly scores?: Readonly<Partial<Record<Score, number>>>
  readonly armor?: string
  readonly shield?: boolean
  /** Those that come first are the mastered ones. */
  readonly weapons?: readonly string[]
  readonly spells?: readonly string[]
  /** Fighting styles among them. */
  readonly feats?: readonly string[]
  /** Metamagic or invocations. */
  readonly options?: readonly string[]
  readonly potions?: number
  /** The Beasts that its Wild Shape and Polymorph can give. */
  readonly forms?: readonly string[]
  readonly without?: readonly string[]
}

/** A spell that can be cast without a slot, from a pool or else at will. */
export interface FreeCasting {
  readonly spell: string
  readonly pool?: string
  readonly cost?: Cost
  readonly onSelf?: true
}

type ArmorKind = Armor['weight'] | 'shield'

interface Training {
  readonly skills: Map<Skill, 'proficient' | 'expert'>
  readonly armor: ArmorKind[]
  /** Which martial weapons it is trained with. */
  martial?: ((weapon: Weapon) => boolean) | undefined
}

/** A hero while its features are being applied. */
export interface Hero {
  readonly plan: HeroPlan
  readonly heroClass: HeroClass
  /** All that it has, applied or not. */
  readonly features: readonly Feature[]
  readonly level: number
  readonly proficiency: number
  readonly modifiers: Readonly<Record<Score, number>>
  readonly armor: Armor | undefined
  readonly hasShield: boolean
  readonly weapons: readonly Weapon[]
  readonly training: Training
  /** Its class's, or else its best mental score. */
  readonly castingScore: Score
  readonly caster: Caster
  readonly sheet: { -readonly [Key in keyof Sheet]: Sheet[Key] }
  /** What it can attack twice with in the Attack action. */
  extraAttack?: 'any' | Weapon
  /** Abilities besides weapons that can stand in for one of those attacks. */
  readonly attackReplacements: string[]
  /** How many spell slots it has of each level, from 1 on. */
  slots: readonly number[]
  /** The spells that it has picked. */
  chosen: readonly string[]
  /** The spells that its class's features give it, and those that its species and feats do. */
  readonly prepared: string[]
  readonly innate: string[]
  readonly freeCastings: FreeCasting[]
  readonly weaponChanges: ((wielded: Wielded) => void)[]
  readonly spellChanges: ((usage: Usage, spell: Spell) => Usage)[]
  readonly metamagic: Metamagic[]
}

export interface HeroClass {
  readonly name: string
  readonly hitDie: number
  /** From the highest to the lowest. */
  readonly priorities: readonly Score[]
  readonly saves: readonly Score[]
  readonly skills: readonly Skill[]
  readonly armor?: keyof typeof USUAL_ARMOR
  readonly shield?: true
  readonly armorTraining: readonly ArmorKind[]
  /** What it carries that not every hero does. */
  readonly gear?: readonly ("Healer's Kit" | 'Holy Water')[]
  readonly weapons: readonly string[]
  /** Which martial weapons it is trained with. */
  readonly martial?: (weapon: Weapon) => boolean
  /** That of its background first. Each comes with its level, and the feature that gives it. */
  readonly feats: readonly (readonly [level: number, name: string, parent?: string])[]
  /** The levels at which it raises its scores, besides 4 and 8. */
  readonly extraRaise?: number
  readonly magic?: {
    readonly score: Score
    readonly progression: 'full' | 'half' | 'pact'
    readonly cantrips: readonly string[]
    /** In the order in which it takes them. */
    readonly spells: readonly string[]
    readonly prepared?: readonly number[]
  }
  readonly features: readonly Feature[]
  /** What it picks from, each with its least level, and how many it has at each level. */
  readonly options?: { readonly all: readonly Feature[]; readonly counts: readonly number[] }
}

/** The value for the highest of the levels that has been reached. */
export function byLevel<Value>(level: number, steps: Readonly<Record<number, Value>>): Value {
  return Object.entries(steps).findLast(([from]) => Number(from) <= level)?.[1] as Value
}

export const spend = (pool: string, amount = 1): Expense[] => [{ pool, amount }]

export function bonusAction(...steps: Step[]): { cost: Cost; steps: Step[] } {
  return { cost: 'bonus', steps }
}

export function advantageOn(roll: Roll, more?: Partial<RollModifier>): RollModifier {
  return { on: [roll], edge: 'advantage', ...more }
}

export const ONCE_A_TURN: Uses = { count: 1, perTurn: true }
export const ON_OWN_TURN: Test = { is: 'ownTurn', self: true }
export const hasLeft = (pool: string, atLeast = 1): Test => ({
  is: 'left',
  pool,
  atLeast,
  self: true,
})
export const MOVE_HALF_SPEED_SAFELY: Step = {
  do: 'move',
  gait: 'speed',
  distance: 'half',
  safe: true,
}

export function dcFrom({ proficiency, modifiers }: Hero, score: Score): number {
  return 8 + proficiency + modifiers[score]
}

/** The way to end a feature's effect early, which takes no action. */
export function ending(feature: string, name: string): Variant {
  return {
    name: `End ${feature}`,
    cost: 'free',
    free: true,

    spends: [],
    when: [{ is: 'under', names: [name], self: true }],
    steps: [{ do: 'lift', name }],
  }
}
