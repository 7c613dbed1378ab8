import {
  type DataOf,
  fingerprintOf,
  ITEM_VERSION,
  type ItemKind,
  itemOf,
  type LibraryItem,
  renamed,
} from '@encounter-lab/lab/files/library-item.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { newId, type StoredRecord } from './database.ts'
import { applyDelta, deltaBetween } from './json-delta.ts'
import { records } from './records.ts'

/** The item, or why it can't be read. A record that can't be used is kept all the same. */
export interface ParsedRecord {
  readonly item?: LibraryItem
  readonly problem?: string
}

export type StoredItem<Kind extends ItemKind = ItemKind> = LibraryItem & {
  readonly id: string
  readonly kind: Kind
  readonly data: DataOf<Kind>
}

const MAX_UNDO_STEPS = 100

/** By the record's data, which a write or a deletion leaves the same object. */
const parsedRecords = new WeakMap<object, ParsedRecord>()

export function parseRecord(record: StoredRecord): ParsedRecord {
  const data: object = Object(record.data)
  let reading = parsedRecords.get(data)
  if (!reading) {
    try {
      reading = { item: itemOf(record) }
    } catch (error) {
      reading = { problem: (error as Error).message }
    }
    parsedRecords.set(data, reading)
  }
  return reading
}

/** Those that are not deleted, the latest first. */
export function itemsOfKind<Kind extends ItemKind>(kind: Kind): StoredItem<Kind>[] {
  return records
    .all()
    .filter((record) => record.kind === kind && !record.isDeleted)
    .flatMap((record) => {
      const { item } = parseRecord(record)
      return item ? ({ ...item, id: record.id } as StoredItem<Kind>) : []
    })
}

/** A party or a map is given its name when it is kept, so the name is left out when comparing them. */
const fingerprint = memoized((item: LibraryItem): string =>
  fingerprintOf(item.kind === 'party' || item.kind === 'map' ? { ...item, name: '' } : item),
)

/** For each item, the id of a record that holds the very same and is not deleted. */
export function findItems(items: readonly LibraryItem[]): (string | undefined)[] {
  const kinds = new Set<string>(items.map(({ kind }) => kind))
  const known = new Map(
    records.all().flatMap((record) => {
      const item = kinds.has(record.kind) && !record.isDeleted && parseRecord(record).item
      return item ? [[fingerprint(item), record.id]] : []
    }),
  )
  return items.map((item) => known.get(fingerprint(itemOf(item))))
}

function write(id: string, { kind, name, data }: LibraryItem, more?: Partial<StoredRecord>): void {
  // A copy, so that no two records share the object that `parseRecord` caches by.
  const stored = { kind, name, data: { ...data }, version: ITEM_VERSION, savedAt: Date.now() }
  void records.put({ ...records.get(id), id, ...stored, ...more })
}

export function addItem(item: LibraryItem, id = newId(), savedAt = Date.now()): string {
  write(id, item, { savedAt })
  return id
}

/** Adds those that the library lacks, to be listed in this order. Returns the id of each. */
export function addMissingItems(items: readonly LibraryItem[]): string[] {
  const known = findItems(items)
  const now = Date.now()
  // The latest is listed first, so each is dated a millisecond before the one above it.
  return items.map((item, index) => known[index] ?? addItem(item, newId(), now - index))
}

function pictureIn(data: unknown): string[] {
  const { map, picture = map?.picture } = Object(data)
  return picture ? [picture.id] : []
}

/** Saves a change as one step of Undo. */
export function changeItem(id: string, before: LibraryItem, after: LibraryItem): void {
  const record = records.get(id)
  const { undo = [], pictures = [] } = record?.edits ?? {}
  // The earlier steps apply to the very text that is stored.
  const earlier = record?.edits ? record.data : before.data
  const step = deltaBetween(JSON.stringify(after.data), JSON.stringify(earlier))
  const edits = {
    undo: [...undo, step].slice(-MAX_UNDO_STEPS),
    redo: [],
    pictures: [...new Set([...pictures, ...pictureIn(before.data)])],
  }
  write(id, after, { edits })
}

/** Takes one step of Undo or Redo, if there is one. */
export function undoOrRedoItem(id: string, direction: 'undo' | 'redo'): void {
  const record = records.get(id)
  const step = record?.edits?.[direction].at(-1)
  if (!record?.edits || step === undefined) return
  const { edits } = record
  const back = direction === 'undo' ? 'redo' : 'undo'
  const now = JSON.stringify(record.data)
  const then = applyDelta(now, step)
  const data = JSON.parse(then)
  write(id, { kind: record.kind, name: data.name ?? record.name, data } as LibraryItem, {
    edits: {
      ...edits,
      [direction]: edits[direction].slice(0, -1),
      [back]: [...edits[back], deltaBetween(then, now)],
      pictures: [...new Set([...edits.pictures, ...pictureIn(record.data)])],
    },
  })
}

export function copyName(name: string): string {
  return `${name.slice(0, 90)} (copy)`
}

/** Saves a change that conflicts with another tab's. Returns the name of the copy, if one is needed. */
export function saveAsCopy(record: StoredRecord): string | undefined {
  const { item } = parseRecord(record)
  if (!item || record.isDeleted || findItems([item])[0]) return undefined
  const copy = renamed(item, copyName(item.name))
  addItem(copy)
  return copy.name
}
