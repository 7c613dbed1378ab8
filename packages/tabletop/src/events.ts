import { type Entity, event } from 'ecs-schedule'
import type { Adjustment } from './attack-roll.ts'
import type { Cell } from './board.ts'
import type { Edge } from './d20.ts'
import type { FightStatus } from './turn-order.ts'

export interface HitPointChange {
  readonly from: number
  readonly to: number
}

/** A ruleset adds the events of its own to this, by declaring the interface again. */
// biome-ignore lint/suspicious/noEmptyInterface lint/correctness/noUnusedVariables: see above
export interface RulesetHappenings<Who> {}

/** Something that happened in a fight. `Who` is how it refers to creatures and effects. */
export type Happening<Who> =
  | {
      kind: 'initiative'
      actor: Who
      /** The face that counts, of `d20s`. */
      d20: number
      d20s?: readonly number[]
      /** With the adjustments. */
      bonus: number
      adjustments?: readonly Adjustment[]
      edge?: Edge
      /** Version 0.1 had this in place of `edge`. */
      reason?: string
      /** The creature that rolled for its group. */
      sharedWith?: string
      tiebreak?: { sides: number; die: number }
      /** The next in the order, if it has the same total, and what put this one first. */
      tie?: { with: string; wonBy: 'modifier' | 'die' }
    }
  /** With `isLair`, it is the count on which the actor's lair acts. */
  | { kind: 'turn'; actor: Who; round: number; isLair?: true }
  /** `path` leaves out `from`. */
  | { kind: 'move'; actor: Who; from: Cell; path: readonly Cell[]; feetUp?: number }
  | { kind: 'result'; status: Exclude<FightStatus, 'ongoing'>; round: number }
  | RulesetHappenings<Who>[keyof RulesetHappenings<Who>]

/** The rules emit these and build no text. The log, cues and animation all follow from them. */
export const FightEvent = event<Happening<Entity>>('FightEvent')
