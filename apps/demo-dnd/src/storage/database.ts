import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import type { FightHeading, Moment } from '../formats/saved-fight.ts'
import type { LogEntry } from '../rules/log.ts'

export interface Stored {
  readonly id: string
  /** Counts its saves, so that a tab can tell when another has saved it since. */
  readonly revision: number
  readonly savedAt: number
  readonly isDeleted?: boolean
}

export interface StoredFight extends Stored, FightHeading {}

/** What it holds is checked as it is read. */
export interface StoredRecord extends Stored {
  readonly version: number
  readonly kind: string
  readonly name: string
  readonly data: unknown
}

interface Schema extends DBSchema {
  records: { key: string; value: StoredRecord }
  fights: { key: string; value: StoredFight }
  definitions: { key: string; value: unknown }
  /** By fight and place, each with the log since the moment before. */
  moments: { key: [string, number]; value: { moment: Moment; entries: readonly LogEntry[] } }
}

export type Database = IDBPDatabase<Schema>

let opened: Promise<Database> | undefined

async function open(): Promise<Database> {
  return openDB<Schema>('encounter-lab', 1, {
    upgrade(created) {
      created.createObjectStore('records', { keyPath: 'id' })
      created.createObjectStore('fights', { keyPath: 'id' })
      created.createObjectStore('definitions')
      created.createObjectStore('moments')
    },
  })
}

/** Rejects if the browser allows no storage. */
export function database(): Promise<Database> {
  opened ??= open()
  return opened
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? ''
}

/** Why something could not be stored, as the end of a sentence. */
export function storageTrouble(error: unknown): string {
  return Object(error).name === 'QuotaExceededError'
    ? 'this browser’s storage is full'
    : 'this browser’s storage is unavailable'
}

/** A write that throws at once would otherwise leave those before it to be committed. */
export async function allOrNothing(
  transaction: { done: Promise<void>; abort(): void },
  write: (keep: (request: Promise<unknown>) => void) => void,
): Promise<void> {
  try {
    // A request that fails also fails the transaction, which reports it.
    write((request) => void request.catch(() => undefined))
  } catch (error) {
    transaction.done.catch(() => undefined)
    transaction.abort()
    throw error
  }
  await transaction.done
}
