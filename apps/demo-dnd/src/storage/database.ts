import { type DBSchema, type IDBPDatabase, openDB, type StoreNames } from 'idb'
import type { Picture } from '../formats/maps/picture.ts'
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

export interface Schema extends DBSchema {
  records: {
    key: string
    value: StoredRecord
    indexes: { mapPicture: string; encounterPicture: string }
  }
  fights: { key: string; value: StoredFight }
  definitions: { key: string; value: unknown; indexes: { picture: string } }
  /** By fight and place, each with the log since the moment before. */
  moments: { key: [string, number]; value: { moment: Moment; entries: readonly LogEntry[] } }
  pictures: { key: string; value: Picture }
}

export type StoreName = StoreNames<Schema>

type Database = IDBPDatabase<Schema>

let opened: Promise<Database> | undefined

async function open(): Promise<Database> {
  return openDB<Schema>('encounter-lab', 1, {
    upgrade(created) {
      const records = created.createObjectStore('records', { keyPath: 'id' })
      records.createIndex('mapPicture', 'data.picture.id')
      records.createIndex('encounterPicture', 'data.map.picture.id')
      created.createObjectStore('fights', { keyPath: 'id' })
      created.createObjectStore('definitions').createIndex('picture', 'map.picture.id')
      created.createObjectStore('moments')
      created.createObjectStore('pictures', { keyPath: 'id' })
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
