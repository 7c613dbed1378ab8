import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'

export const FIGHT_VERSION = 2

/** A state that the fight can go back to. */
export interface Checkpoint {
  /** The world as JSON, without its definitions and its log. */
  readonly state: string
  readonly logLength: number
  /** If a turn has just begun. */
  readonly turn?: { readonly round: number; readonly name: string }
  /** The user had a choice here, so Undo comes back to it. */
  readonly isChoice: boolean
}

/** A checkpoint with the log since the one before. Its state is whole, or a delta from that one's. */
export interface StoredCheckpoint {
  /** The checkpoint. Saves use this key. */
  readonly moment: Checkpoint | (Omit<Checkpoint, 'state'> & { readonly delta: string })
  readonly entries: readonly LogEntry[]
}

export type ReactionPolicy = 'ask' | 'always' | 'never'

/** The small part of a saved fight, which each save rewrites. */
export interface FightSummary {
  readonly version: number
  readonly rules: Ruleset['id']
  readonly name: string
  readonly status: FightStatus
  readonly round: number
  /** The simulation run whose dice it uses. */
  readonly run: number
  /** The index of the current checkpoint. Those after it have been undone. */
  readonly at: number
  /** The user has paused the computer's turns. */
  readonly isPaused?: boolean
  /** The user has yet to do anything in it, so it is kept for a reload and is not listed. */
  readonly isUntouched?: boolean
  /** The reaction policies, by the creature's index and the reaction's name. Saves use this key. */
  readonly habits: Readonly<Record<string, ReactionPolicy>>
  /** The chance to win at each checkpoint that it is known for. */
  readonly odds: Readonly<Record<number, number>>
}

/** It needs nothing but itself to be played on: no content, and no replay of its dice. */
export interface SavedFight extends FightSummary {
  readonly definitions: unknown
  readonly checkpoints: readonly Checkpoint[]
  readonly log: readonly LogEntry[]
}
