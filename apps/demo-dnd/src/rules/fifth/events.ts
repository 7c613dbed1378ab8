import type { AttackRoll, DamageRoll } from '../attack-roll.ts'
import type { Cell } from '../board.ts'
import type { D20, Edge } from '../d20.ts'
import type { HitPointChange } from '../events.ts'
import type { Point } from './board/box.ts'
import type { Cost } from './vocabulary/ability.ts'
import type { Condition, DamageType, Score, Skill } from './vocabulary/terms.ts'

/** A die that an effect adds to a roll or takes from it. */
export interface Adjustment {
  readonly name: string
  readonly amount: number
}

export interface TestRoll extends D20, Edge {
  /** With the adjustments. */
  readonly bonus: number
  readonly adjustments: readonly Adjustment[]
  readonly dc: number
}

/** One type's share of a blow. */
export interface DamageShare {
  readonly type: DamageType
  readonly rolls: readonly DamageRoll[]
  /** What lies between the dice and `amount`, in order. */
  readonly changes: readonly string[]
  readonly amount: number
}

export type Mishap =
  | 'down'
  | 'stable'
  | 'dies'
  | 'survives'
  | 'stands'
  | 'splits'
  | 'turnedAside'
  | 'succeedsInstead'
  | 'hitsInstead'
  | 'foiled'
  | 'revives'

/** What only the fifth-edition rules have to tell. */
export type FifthHappening<Who> =
  /** `covers` is the ground under its area. */
  | {
      kind: 'use'
      actor: Who
      target: Who
      ability: string
      cost: Cost
      at?: Point
      covers?: readonly Cell[]
    }
  | { kind: 'ready'; actor: Who; ability: string }
  | {
      kind: 'strike'
      actor: Who
      target: Who
      ability: string
      roll: AttackRoll
      adjustments: readonly Adjustment[]
      cover: number
      /** The web or rope on the target that the attack is aimed at. */
      bond?: string
    }
  /** Without a roll, it fails or succeeds of itself. */
  | { kind: 'save'; actor: Who; score: Score; against: string; roll?: TestRoll; saved: boolean }
  | { kind: 'check'; actor: Who; skill: Skill; roll: TestRoll; passed: boolean }
  | {
      kind: 'damage'
      actor: Who
      /** The id of the dealer. */
      by: number
      cause: string
      shares: readonly DamageShare[]
      total: number
      temporary: number
      hp: HitPointChange
    }
  | {
      kind: 'hp'
      actor: Who
      cause: string
      of: 'current' | 'temporary' | 'maximum'
      hp: HitPointChange
    }
  | { kind: 'bond'; actor: Who; bond: string; hp: HitPointChange }
  | { kind: 'gain' | 'lose'; actor: Who; effect: string; conditions: readonly Condition[] }
  | { kind: 'immune'; actor: Who; effect: string }
  | { kind: 'deathSave'; actor: Who; roll?: TestRoll; successes: number; failures: number }
  | { kind: 'chance'; actor: Who; cause: string; sides: number; die: number }
  | { kind: 'recharge'; actor: Who; ability: string; die: number; recharged: boolean }
  | {
      kind: 'placed'
      actor: Who
      how: 'pushed' | 'pulled' | 'teleports' | 'falls' | 'moved' | 'arrives'
      from: Cell
      to: Point
    }
  | { kind: 'zone'; actor: Who; effect: string; at: Point }
  /** A second try at a d20, or something added to one. */
  | { kind: 'luck'; actor: Who; cause: string; sides: number; die: number; rerolled: boolean }
  | { kind: 'reason'; actor: Who; reason: string }
  | { kind: 'door'; actor: Who; door: number; open: boolean }
  | { kind: 'mishap'; actor: Who; what: Mishap }
