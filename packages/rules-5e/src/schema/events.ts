// Saved logs hold these, so a field that version 0.1 lacked has to be optional.
import type { Adjustment, AttackRoll, DamageRoll } from '@encounter-lab/tabletop/attack-roll.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { D20, Edge } from '@encounter-lab/tabletop/d20.ts'
import type { HitPointChange } from '@encounter-lab/tabletop/events.ts'
import type { Point } from '../board/box.ts'
import type { Duration } from './effect.ts'
import type { Cost, TriggerEvent } from './kinds.ts'
import type { Contest, DamageShare, HealingRoll, TestRoll } from './rolls.ts'
import type { Condition, Score, Skill } from './terms.ts'

/** Of spell slots, or of any other limited uses. */
export interface UsesChange {
  readonly name: string
  readonly from: number
  readonly to: number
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
  | 'failsInstead'
  | 'hitsInstead'
  | 'foiled'
  | 'revives'
  | 'leaves'
  | 'defects'
  | 'dropsWeapon'
  | 'picksUp'
  | 'reflects'
  | 'intercepts'
  | 'takesNormalHit'

/** Explains what follows, or why nothing does. */
export type Remark =
  | 'critical'
  | 'failsBadly'
  | 'evades'
  | 'flees'
  | 'lured'
  | 'wanders'
  | 'lashesOut'
  | 'losesTurn'
  | 'tooMuchWork'
  | 'tooManyTurns'
  | 'isCornered'

/** Why a step changed nothing. */
export type Obstacle =
  'prevented' | 'absent' | 'unhurt' | 'noHp' | 'nothing' | 'hasMore' | 'atLimit' | 'noRoom' | 'seen'

/** Why an effect ended. A trigger event is the one that its own trigger ends it at. */
export type Ending =
  | TriggerEvent
  | 'expired'
  | 'usedUp'
  | 'spentOnRoll'
  | 'saved'
  | 'failedSave'
  | 'escaped'
  | 'freed'
  | 'destroyed'
  | 'removed'
  | 'replaced'
  | 'tied'
  | 'unneeded'
  | 'sourceDied'
  | 'incapacitated'
  | 'tooFar'
  | 'letGo'
  | 'leftArea'
  | 'found'
  | 'seen'
  | 'stood'
  | 'spatOut'
  | 'byHand'

/** What only the fifth-edition rules have to tell. */
export type FifthHappening<Who> =
  /** `covers` is the ground under its area. */
  | {
      kind: 'use'
      actor: Who
      target: Who
      ability: string
      cost: Cost
      occasion?: 'opportunity' | 'readied' | 'beforehand'
      spent?: readonly UsesChange[]
      at?: Point
      covers?: readonly Cell[]
    }
  | { kind: 'regain'; actor: Who; cause: string; uses: UsesChange }
  | { kind: 'ready'; actor: Who; ability: string }
  | {
      kind: 'strike'
      actor: Who
      target: Who
      ability: string
      roll: AttackRoll
      adjustments: readonly Adjustment[]
      cover: number
      /** Cover is among them. */
      acAdjustments?: readonly Adjustment[]
      /** What made it a miss, or a critical hit, in spite of the dice. */
      decidedBy?: string
      /** The web or rope on the target that the attack is aimed at. */
      bond?: string
      /** `bond` is a section of that wall, and the target is the attacker. */
      isWall?: boolean
    }

  /** Without a roll, `decidedBy` makes it fail or succeed. */
  | {
      kind: 'save'
      actor: Who
      score: Score
      against: string
      roll?: TestRoll
      decidedBy?: string
      saved: boolean
    }
  /** Without a skill, it is of the spellcasting ability. */
  | { kind: 'check'; actor: Who; skill?: Skill; roll: TestRoll; passed: boolean }
  | { kind: 'dispel'; actor: Who; target: Who; effect: string; roll: TestRoll; passed: boolean }
  | {
      kind: 'damage'
      actor: Who
      /** The id of the dealer. */
      by: number
      cause: string
      /** What deals it though the attack missed. */
      onMiss?: string
      shares: readonly DamageShare[]
      total: number
      temporary: number
      temporaryLeft?: number
      hp: HitPointChange
    }
  /** `left` is what remains of its Strength score. */
  | { kind: 'scoreLoss'; actor: Who; cause: string; roll: DamageRoll; left: number }
  | { kind: 'soften'; actor: Who; cause: string; roll: DamageRoll }
  /** `amount` is what it would have gained or lost, had there been room. */
  | {
      kind: 'hp'
      actor: Who
      cause: string
      of: 'current' | 'temporary' | 'maximum'
      hp: HitPointChange
      amount?: number
      roll?: HealingRoll
    }
  | {
      kind: 'bond'
      actor: Who
      bond: string
      isWall?: boolean
      shares?: readonly DamageShare[]
      hp: HitPointChange
    }
  | {
      kind: 'gain'
      actor: Who
      effect: string
      conditions: readonly Condition[]
      isZone?: boolean
      /** The ability that applied it, and that one's user. */
      cause?: string
      source?: string
      until?: Duration
      weapon?: string
      needsConcentration?: boolean
      escapeDc?: number
      exhaustion?: number
    }
  | {
      kind: 'lose'
      actor: Who
      effect: string
      conditions: readonly Condition[]
      isZone?: boolean
      /** Those of the conditions that another effect still gives. */
      remaining?: readonly Condition[]
      why?: Ending
      /** The creature, ability or effect that `why` speaks of. */
      by?: string
    }
  | { kind: 'immune'; actor: Who; effect: string; by?: string }
  | { kind: 'noEffect'; actor: Who; cause: string; why: Obstacle; by?: string; roll?: HealingRoll }
  | {
      kind: 'deathSave'
      actor: Who
      roll?: TestRoll
      passed?: boolean
      isCritical?: boolean
      /** A feature has changed the roll before it. */
      isRevised?: boolean
      successes: number
      failures: number
    }
  /** The die has to show `atLeast`, or else it picks `result`. */
  | {
      kind: 'chance'
      actor: Who
      cause: string
      sides: number
      die: number
      atLeast?: number
      result?: string
    }
  | {
      kind: 'recharge'
      actor: Who
      ability: string
      die: number
      atLeast?: number
      recharged: boolean
    }
  | {
      kind: 'placed'
      actor: Who
      how:
        | 'pushed'
        | 'pulled'
        | 'teleports'
        | 'falls'
        | 'climbs'
        | 'jumps'
        | 'thrown'
        | 'moved'
        | 'arrives'
      from: Cell
      fromFeetUp?: number
      to: Point
    }
  /** `target` is the creature that summoned it, or that it split from. */
  | { kind: 'joins'; actor: Who; target: Who; hp: number }
  | { kind: 'zone'; actor: Who; effect: string; at: Point }
  /** `contest` is the test after the change. One that failed without a roll has none. */
  | {
      kind: 'reroll'
      actor: Who
      cause: string
      roll: D20 & Edge
      /** The other of two dice, where that is the one that counts. */
      otherDie?: number
      adjustments: readonly Adjustment[]
      contest?: Contest
    }
  | {
      kind: 'boost' | 'guard'
      actor: Who
      cause: string
      by: number
      roll?: DamageRoll
      contest?: Contest
    }
  | { kind: 'setFace'; actor: Who; cause: string; face: number; contest?: Contest }
  /** Version 0.1 had this in place of `reroll`, `boost` and `guard`. */
  | { kind: 'luck'; actor: Who; cause: string; sides: number; die: number; rerolled: boolean }
  /** The last foe has fallen, and turns go on for the dying. */
  | { kind: 'aftermath'; actor: Who }
  | { kind: 'reason'; actor: Who; reason: string }
  | { kind: 'door'; actor: Who; door: number; open: boolean }
  /** With `spell`, it befalls that spell of the actor's. */
  | { kind: 'mishap'; actor: Who; what: Mishap; cause?: string; spell?: string }
  | { kind: 'remark'; actor: Who; what: Remark; cause?: string }
  /** Each is a tactic's name, or `PERSON`. */
  | { kind: 'handOver'; actor: Who; from: string; to: string }

declare module '@encounter-lab/tabletop/events.ts' {
  interface RulesetHappenings<Who> {
    fifth: FifthHappening<Who>
  }
}
