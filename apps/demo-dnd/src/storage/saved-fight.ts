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

/** A moment with the log since the one before. Its state is whole, or a delta from that one's. */
export interface StoredCheckpoint {
  readonly moment: Checkpoint | (Omit<Checkpoint, 'state'> & { readonly delta: string })
  readonly entries: readonly LogEntry[]
}

export type Habit = 'ask' | 'always' | 'never'

/** All of a saved fight that changes as a whole. */
export interface FightHeading {
  readonly version: number
  readonly rules: Ruleset['id']
  readonly name: string
  readonly status: FightStatus
  readonly round: number
  /** Which run of its seed it has the dice of. */
  readonly run: number
  /** The moment on show. Those after it have been undone. */
  readonly at: number
  /** The user has stopped the turns of the others. */
  readonly isPaused?: boolean
  /** The user has yet to do anything in it, so it is kept for a reload and is not listed. */
  readonly isUntouched?: boolean
  /** How reactions are answered, by the creature's place and the reaction's name. */
  readonly habits: Readonly<Record<string, Habit>>
  /** The chance to win at each moment that it is known for. */
  readonly odds: Readonly<Record<number, number>>
}

/** It needs nothing but itself to be played on: no content, and no replay of its dice. */
export interface SavedFight extends FightHeading {
  readonly definitions: unknown
  readonly moments: readonly Checkpoint[]
  readonly log: readonly LogEntry[]
}
