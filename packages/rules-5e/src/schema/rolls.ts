// How events show a roll, part by part. Saved logs hold these: see events.ts.
import type { Adjustment, DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { D20, Edge } from '@encounter-lab/tabletop/d20.ts'
import type { DamageType } from './terms.ts'
import type { Test } from './test.ts'

/** The name of the adjustment that brings a negative amount up to 0. */
export const NEVER_NEGATIVE = 'no less than 0'

export interface TestRoll extends D20, Edge {
  /** With the adjustments, as the DC is with its own. */
  readonly bonus: number
  readonly adjustments: readonly Adjustment[]
  /** The part of the bonus that only brings this roll up to a least total. */
  readonly raisedBy?: number
  readonly dc: number
  readonly dcAdjustments?: readonly Adjustment[]
}

/** A d20 Test that reactions can still change. */
export interface Contest {
  readonly bonus: number
  readonly total: number
  readonly against: 'AC' | 'DC'
  readonly needed: number
}

/** A face that a die showed before the one that counts. */
export interface ReplacedFace {
  readonly at: number
  readonly face: number
  readonly how: 'raised' | 'rerolled'
}

export interface ExplainedRoll extends DamageRoll {
  /** The feature that adds it, or what had to hold for it. */
  readonly name?: string
  readonly when?: readonly Test[]
  /** It was rolled for an earlier target. */
  readonly isShared?: boolean
  readonly replaced?: readonly ReplacedFace[]
  /** How many of the dice were added for a highest face. */
  readonly added?: number
  /** The worse of two rolls, and the feature that allowed two. */
  readonly discarded?: { readonly by: string; readonly roll: ExplainedRoll }
}

export interface HealingRoll extends DamageRoll {
  /** What made each die count as its highest face, without a roll. */
  readonly maximizedBy?: string
}

export interface DamageChange {
  readonly what:
    | 'halved'
    | 'blocked'
    | 'reduced'
    | 'absorbed'
    | 'immune'
    | 'resisted'
    | 'vulnerable'
    | 'shared'
  /** It is halved once for each. */
  readonly causes: readonly string[]
  readonly to: number
}

/** One type's share of a blow. */
export interface DamageShare {
  readonly type: DamageType
  readonly rolls: readonly ExplainedRoll[]
  readonly adjustments?: readonly Adjustment[]
  /** What lies between the sum of those and `amount`, in order. */
  readonly defences?: readonly DamageChange[]
  /** Version 0.1 had these words in place of the last two. */
  readonly changes?: readonly string[]
  readonly amount: number
}
