import { newId, type Stored } from './database.ts'
import { allOrNothing, beginWriting, type Keep, type Writing } from './writing.ts'

/** One thing's place in storage. Its saves are made in order. */
export abstract class Slot<Value> {
  id: string
  private revision: number
  private readonly store: 'records' | 'fights'
  private queue: Promise<unknown> = Promise.resolve()

  constructor(store: 'records' | 'fights', id = newId(), revision = 0) {
    this.store = store
    this.id = id
    this.revision = revision
  }

  /** If another tab has saved or deleted it meanwhile, this one goes on as a copy, under a new id. */
  save(value: Value): Promise<void> {
    const saved = this.queue.then(async () => {
      const transaction = await beginWriting()
      const known = await transaction.objectStore(this.store).get(this.id)
      const id = (known?.revision ?? 0) === this.revision ? this.id : newId()
      const stamp = { id, revision: this.revision + 1, savedAt: Date.now() }
      await allOrNothing(transaction, (keep) => this.write(value, stamp, transaction, keep))
      this.id = id
      this.revision = stamp.revision
      this.onSaved?.(value)
    })
    this.queue = saved.catch(() => undefined)
    return saved
  }

  protected abstract write(value: Value, stamp: Stored, transaction: Writing, keep: Keep): void

  protected onSaved?(value: Value): void
}
