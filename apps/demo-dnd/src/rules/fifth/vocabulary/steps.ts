import type { Dice } from '../../dice.ts'
import type { EffectSpec } from './effect.ts'
import type { DamageType, Score } from './terms.ts'
import type { Test } from './test.ts'

export const SHAPES = ['cone', 'line', 'sphere', 'cylinder', 'cube', 'emanation'] as const

export interface Shape {
  readonly form: (typeof SHAPES)[number]
  /** The length, radius or side, in feet. */
  readonly size: number
  /** A line's width or a cylinder's height. */
  readonly breadth?: number
}

export const AIMS = ['self', 'creature', 'corpse', 'area', 'all'] as const

export interface Targeting {
  /** `all` takes every creature that passes `when`, wherever it is. */
  readonly aim: (typeof AIMS)[number]
  /** In feet. An area without one starts at its user. */
  readonly range?: number
  readonly shape?: Shape
  /** An area without one catches both sides. Allies include the user. */
  readonly side?: 'foes' | 'allies'
  readonly sight?: true
  readonly when?: readonly Test[]
}

export interface DamagePart {
  readonly dice: Dice
  readonly type: DamageType
  readonly when?: readonly Test[]
}

export interface AttackStep {
  readonly do: 'attack'
  readonly bonus: number
  readonly reach?: number
  readonly range?: number
  readonly longRange?: number
  readonly advantageWhen?: readonly Test[]
  readonly hit: readonly Step[]
}

export interface SaveStep {
  readonly do: 'save'
  /** The target takes its best. */
  readonly scores: readonly Score[]
  readonly dc: number
  /** Adds the damage that set this off to the DC. */
  readonly plusDamage?: true
  readonly ignoresCover?: true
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
  // The rest change the roll or the blow that is being answered.
  'succeed',
  'survive',
  'swapWithAlly',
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
  /** Lowers the hit point maximum by the damage just dealt. With `feeds`, the user regains it. */
  | { readonly do: 'drain'; readonly type?: DamageType; readonly feeds?: true }
  | { readonly do: 'effect'; readonly effect: EffectSpec }
  /** Ends the target's effects of this name. */
  | { readonly do: 'lift'; readonly name: string }
  | { readonly do: 'push' | 'pull'; readonly feet: number }
  /** Adds to the AC against the attack being answered, or to the save. */
  | { readonly do: 'guard' | 'boost'; readonly by: number }
  /** One of the user's other abilities, at no cost. */
  | { readonly do: 'use'; readonly options: readonly string[]; readonly sameTarget?: true }
  | {
      readonly do: 'summon'
      readonly creature: string
      readonly hp?: number
      readonly limit?: number
    }
  /** The steps happen if a die shows `atLeast` or more. */
  | {
      readonly do: 'chance'
      readonly sides: number
      readonly atLeast: number
      readonly steps: readonly Step[]
    }
  | { readonly do: 'each'; readonly target: Targeting; readonly steps: readonly Step[] }
  | {
      readonly do: 'if'
      readonly when: readonly Test[]
      readonly steps: readonly Step[]
      readonly otherwise?: readonly Step[]
    }
