import { ITEM_VERSION, type Item, itemOf } from '../formats/library-item.ts'
import { database, newId, type Stored, type StoredRecord } from './database.ts'
import { Slot } from './slot.ts'
import { allOrNothing, beginWriting, type Keep, type Writing } from './writing.ts'

export interface Kept {
  readonly record: StoredRecord
  /** One of these two. A record that can't be used is kept all the same. */
  readonly item?: Item
  readonly problem?: string
}

/** One item's place in the library. */
export class RecordSlot extends Slot<Item> {
  constructor({ id, revision }: Partial<StoredRecord> = {}) {
    super('records', id, revision)
  }

  protected write(item: Item, stamp: Stored, transaction: Writing, keep: Keep): void {
    keep(transaction.objectStore('records').put({ ...item, ...stamp, version: ITEM_VERSION }))
  }
}

/** Each becomes a new record. */
export async function addRecords(items: readonly Item[]): Promise<void> {
  const transaction = await beginWriting()
  await allOrNothing(transaction, (keep) => {
    for (const item of items)
      keep(
        transaction.objectStore('records').add({
          ...item,
          id: newId(),
          revision: 1,
          version: ITEM_VERSION,
          savedAt: Date.now(),
        }),
      )
  })
}

function keptOf(record: StoredRecord): Kept {
  try {
    return { record, item: itemOf(record) }
  } catch (error) {
    return { record, problem: (error as Error).message }
  }
}

/** The latest first, deleted ones too. */
export async function listRecords(): Promise<Kept[]> {
  const records = await (await database()).getAll('records')
  return records.sort((one, other) => other.savedAt - one.savedAt).map(keptOf)
}

export async function readRecord(id: string): Promise<Kept | undefined> {
  const record = await (await database()).get('records', id)
  return record && keptOf(record)
}
