import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import type { EffectSpec } from './effect.ts'
import type { Sheet } from './sheet.ts'
import type { Condition, DamageType, Score, Tag } from './terms.ts'
import type { Test } from './test.ts'

export const SHAPES = ['cone', 'line', 'sphere', 'cylinder', 'cube', 'emanation'] as const

export interface Shape {
  readonly form: (typeof SHAPES)[number]
  /** The length, radius or side, in feet. */
  readonly size: number
  /** A line's width or a cylinder's height. */
  readonly breadth?: number
}

export const AIMS = ['self', 'other', 'creature', 'corpse', 'area', 'all'] as const

export interface Targeting {
  /** `all` takes every creature that passes `when`. `other` is the other creature of the event. */
  readonly aim: (typeof AIMS)[number]
  /** In feet. An area without one starts at its user. */
  readonly range?: number
  readonly shape?: Shape
  /** An area without one catches both sides. Allies include the user. */
  readonly side?: 'foes' | 'allies'
  readonly sight?: true
  /** Up to this many creatures. With `repeats`, one can be taken again. */
  readonly count?: number
  readonly repeats?: true
  /** Each further target must be within this many feet of the first. */
  readonly near?: number
  /** A further target is allowed only while these hold of what has just happened. */
  readonly onward?: readonly Test[]
  /** An emanation spreads from the target, and not from the user. */
  readonly around?: true
  /** An area leaves out this many allies. */
  readonly spares?: number
  /** Range counts from the user's zone of this name. */
  readonly from?: string
  readonly when?: readonly Test[]
}

export interface DamagePart {
  readonly dice: Dice
  readonly type: DamageType
  readonly when?: readonly Test[]
  /** No die counts as less than this. */
  readonly least?: number
  /** Each highest face adds a die, up to this many. */
  readonly explodes?: number
  /** Up to this many of the lowest dice are rolled again, if they are under their average. */
  readonly rerolls?: number
}

export interface AttackStep {
  readonly do: 'attack'
  readonly bonus: number
  readonly reach?: number
  readonly range?: number
  readonly longRange?: number
  readonly advantageWhen?: readonly Test[]
  readonly tags?: readonly Tag[]
  /** The lowest face that is a critical hit. */
  readonly critical?: number
  readonly hit: readonly Step[]
  /** A miss deals half of the damage in `hit`. */
  readonly half?: true
  readonly miss?: readonly Step[]
}

export interface SaveStep {
  readonly do: 'save'
  /** The target takes its best. */
  readonly scores: readonly Score[]
  readonly dc: number
  /** Adds the damage that set this off to the DC. */
  readonly plusDamage?: true
  readonly ignoresCover?: true
  readonly advantageWhen?: readonly Test[]
  readonly disadvantageWhen?: readonly Test[]
  readonly fail: readonly Step[]
  /** Follows `fail` after a failure by 5 or more. */
  readonly badFail?: readonly Step[]
  /** A success takes half of the damage in `fail`. */
  readonly half?: true
  readonly success?: readonly Step[]
}

/** All its parts land as one blow. */
export interface DamageStep {
  readonly do: 'damage'
  readonly parts: readonly DamagePart[]
  /** Nothing adds to it. */
  readonly fixed?: true
}

export const GAITS = ['speed', 'fly', 'jump', 'teleport'] as const

export interface MoveStep {
  readonly do: 'move'
  readonly gait: (typeof GAITS)[number]
  /** Feet, or else the creature's speed or half of it. */
  readonly distance: number | 'full' | 'half'
  /** Provokes no opportunity attack. */
  readonly safe?: true
  /** Must head straight for a foe, or end within 10 feet of the target. */
  readonly toward?: 'foe' | 'target'
  /** Runs through the creatures that pass `when`, each of which suffers `steps` once. */
  readonly trample?: { readonly when: readonly Test[]; readonly steps: readonly Step[] }
}

export const PLAIN_STEPS = [
  'kill',
  'drop',
  'stabilize',
  'breakConcentration',
  /** Ends the effect whose trigger this is. */
  'end',
  'split',
  'dash',
  'hide',
  'search',
  'escape',
  'firstAid',
  /** One more action, for anything but magic. */
  'surge',
  'revive',
  /** Returns it to its true shape. */
  'unshape',
  /** Spends the target's reaction on getting away from the user. */
  'flee',
  // The rest change the roll or the blow that is being answered.
  'succeed',
  'survive',
  'swapWithAlly',
  /** The attack, the spell or the damage comes to nothing. */
  'negate',
  'halve',
  'critical',
  /** The better of two rolls of the weapon's dice. */
  'savage',
  /** The user takes as much damage as the target just did. */
  'echo',
] as const

/** One thing that an ability does to its target. */
export type Step =
  | AttackStep
  | SaveStep
  | DamageStep
  | MoveStep
  | { readonly do: (typeof PLAIN_STEPS)[number] }
  /** `bleed` takes hit points without being damage. `soften` lessens the blow being answered. */
  | { readonly do: 'heal' | 'temporaryHp' | 'bleed' | 'soften'; readonly dice: Dice }
  /** `fortify` raises both hit points and their maximum. `preserve` shares out healing, up to half. */
  | { readonly do: 'fortify' | 'preserve'; readonly hp: number }
  /** The user regains this share of the damage just dealt. */
  | { readonly do: 'leech'; readonly share: number }
  /** Ends one effect that gives one of these conditions. With `greater`, else a curse or a drain. */
  | { readonly do: 'cure'; readonly conditions: readonly Condition[]; readonly greater?: true }
  /** Ends spells up to `level`, and higher ones on a check with `bonus`. */
  | { readonly do: 'dispel'; readonly level: number; readonly bonus: number }
  /** Adds to the damage of the hit being answered. Without a type, it is the weapon's. */
  | { readonly do: 'extra'; readonly dice: Dice; readonly type?: DamageType }
  /** Happens after that damage. */
  | { readonly do: 'afterwards'; readonly steps: readonly Step[] }
  /** Rolls the failed d20 again. */
  | { readonly do: 'reroll'; readonly bonus?: number; readonly advantage?: true }
  | { readonly do: 'regain'; readonly pool: string; readonly amount: number }
  /** Lowers the hit point maximum by the damage just dealt. With `feeds`, the user regains it, and with `spares`, 1 is left. */
  | {
      readonly do: 'drain'
      readonly type?: DamageType
      readonly feeds?: true
      readonly spares?: true
    }
  | { readonly do: 'effect'; readonly effect: EffectSpec }
  /** `lift` ends the target's effects of this name. `moveZone` brings the user's to the aim. */
  | { readonly do: 'lift' | 'moveZone'; readonly name: string }
  | { readonly do: 'push' | 'pull'; readonly feet: number }
  /** Adds to the AC against the attack being answered, or to the failed roll. */
  | { readonly do: 'guard' | 'boost'; readonly by: number; readonly dice?: Dice }
  /** One of the user's other abilities, at no cost. */
  | {
      readonly do: 'use'
      readonly options: readonly string[]
      readonly sameTarget?: true
      readonly otherTarget?: true
    }
  | {
      readonly do: 'summon'
      readonly creature: string
      /** For a creature that is in no bestiary. */
      readonly sheet?: Sheet
      /** Put on the newcomer. */
      readonly effect?: EffectSpec
      readonly hp?: number
      readonly limit?: number
    }
  /** The steps happen if a die shows `atLeast` or more. */
  | {
      readonly do: 'chance'
      readonly sides: number
      readonly atLeast: number
      /** As the only step of another's `otherwise`, it is the next row of a table, and rolls no die. */
      readonly sameRoll?: true
      readonly steps: readonly Step[]
      readonly otherwise?: readonly Step[]
    }
  | { readonly do: 'each'; readonly target: Targeting; readonly steps: readonly Step[] }
  | {
      readonly do: 'if'
      readonly when: readonly Test[]
      readonly steps: readonly Step[]
      readonly otherwise?: readonly Step[]
    }

export type ChanceStep = Extract<Step, { do: 'chance' }>

/** The step, and those below it that go by the same roll. */
export function rowsOf(step: ChanceStep): ChanceStep[] {
  const [next] = step.otherwise ?? []
  return next?.do === 'chance' && next.sameRoll ? [step, ...rowsOf(next)] : [step]
}
