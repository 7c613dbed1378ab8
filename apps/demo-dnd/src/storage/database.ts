import type { Picture } from '@encounter-lab/importers/maps/picture.ts'
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb'
import type { FightSummary, StoredCheckpoint } from './saved-fight.ts'

export interface Stored {
  readonly id: string
  /** Counts its writes, so that a tab can tell when another has written it since. */
  readonly revision?: number
  /** Deleting it or bringing it back leaves this as it is. */
  readonly savedAt: number
  /** It stays in storage, so that it can be brought back. */
  readonly isDeleted?: boolean
}

export interface StoredFight extends Stored, FightSummary {
  /** New with each save of its checkpoints. */
  readonly saveId?: string
}

/** What it holds is checked as it is read. */
export interface StoredRecord extends Stored {
  readonly version: number
  readonly kind: string
  readonly name: string
  readonly data: unknown
  readonly edits?: EditHistory
  /** For an encounter, the one that Simulate compares it with. */
  readonly baseline?: unknown
}

/** The steps of Undo and Redo, the nearest last. Each is a delta from the `data` that it applies to. */
export interface EditHistory {
  readonly undo: readonly string[]
  readonly redo: readonly string[]
  /** The ids of the pictures that those steps may bring back. */
  readonly pictures: readonly string[]
}

interface Schema extends DBSchema {
  records: {
    key: string
    value: StoredRecord
    indexes: { mapPicture: string; encounterPicture: string; editedPictures: string }
  }
  fights: { key: string; value: StoredFight }
  definitions: { key: string; value: unknown; indexes: { picture: string } }
  /** The checkpoints, by fight id and index. */
  moments: { key: [string, number]; value: StoredCheckpoint }
  pictures: { key: string; value: Picture }
  /** What has been imported, and waits for review. */
  imports: { key: string; value: Stored }
}

const STORES = ['records', 'fights', 'definitions', 'moments', 'pictures', 'imports'] as const

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>

/** `opened`; `closed` by the browser; `blocked` by a tab of an older version; `freed` by a removal. */
export const databaseEvents = new EventTarget()

let connection: Promise<IDBPDatabase<Schema>> | undefined

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>('encounter-lab', 2, {
    upgrade(created, from, _, transaction) {
      if (from < 1) {
        const records = created.createObjectStore('records', { keyPath: 'id' })
        records.createIndex('mapPicture', 'data.picture.id')
        records.createIndex('encounterPicture', 'data.map.picture.id')
        created.createObjectStore('fights', { keyPath: 'id' })
        created.createObjectStore('definitions').createIndex('picture', 'map.picture.id')
        created.createObjectStore('moments')
        created.createObjectStore('pictures', { keyPath: 'id' })
      }
      transaction
        .objectStore('records')
        .createIndex('editedPictures', 'edits.pictures', { multiEntry: true })
      created.createObjectStore('imports', { keyPath: 'id' })
    },
    blocked: () => databaseEvents.dispatchEvent(new Event('blocked')),
    // Another tab wants to upgrade or delete it.
    blocking: () => database.close(),
    terminated: () => databaseEvents.dispatchEvent(new Event('closed')),
  })
  databaseEvents.dispatchEvent(new Event('opened'))
  return database
}

/** Connects again if the connection has closed, or has never opened. */
export async function begin<Mode extends 'readonly' | 'readwrite'>(
  mode: Mode,
): Promise<Transaction<Mode>> {
  connection ??= connect()
  const tried = connection
  try {
    return (await tried).transaction(STORES, mode)
  } catch {
    if (connection === tried) connection = connect()
    return (await connection).transaction(STORES, mode)
  }
}

/** A step that throws would otherwise leave those before it to be committed. */
export async function inTransaction<Result>(
  write: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const transaction = await begin('readwrite')
  const writing = write(transaction).catch((error) => {
    // After a request has failed, the transaction has aborted by itself.
    if (error.name !== 'AbortError' && !transaction.error) transaction.abort()
    throw transaction.error ?? error
  })
  const [result] = await Promise.all([writing, transaction.done])
  return result
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? ''
}

const FAILURE_TEXTS: Readonly<Record<string, string>> = {
  QuotaExceededError: 'this browser’s storage is full',
  VersionError: 'a newer Encounter Lab has taken over this browser’s storage, so reload the page',
}

/** Why storage failed, as the end of a sentence. */
export function storageFailureText(error: unknown): string {
  return FAILURE_TEXTS[Object(error).name] ?? 'this browser’s storage is unavailable'
}
