import { ITEM_VERSION, type Item, itemOf } from '../formats/library-item.ts'
import { database, newId, type StoredRecord } from './database.ts'
import { allOrNothing, beginWriting } from './writing.ts'

export interface Kept {
  readonly record: StoredRecord
  /** One of these two. A record that can't be used is kept all the same. */
  readonly item?: Item
  readonly problem?: string
}

/** One item's place in the library. */
export class RecordSlot {
  id: string
  private revision: number
  private queue: Promise<unknown> = Promise.resolve()

  constructor({ id = newId(), revision = 0 }: Partial<StoredRecord> = {}) {
    this.id = id
    this.revision = revision
  }

  /** If another tab has saved or deleted it meanwhile, this one goes on as a copy, under a new id. */
  save(item: Item): Promise<void> {
    const saved = this.queue.then(async () => {
      const transaction = await beginWriting()
      const known = await transaction.objectStore('records').get(this.id)
      const id = (known?.revision ?? 0) === this.revision ? this.id : newId()
      const revision = this.revision + 1
      await allOrNothing(transaction, (keep) =>
        keep(
          transaction.objectStore('records').put({
            ...item,
            id,
            revision,
            version: ITEM_VERSION,
            savedAt: Date.now(),
          }),
        ),
      )
      this.id = id
      this.revision = revision
    })
    this.queue = saved.catch(() => undefined)
    return saved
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
