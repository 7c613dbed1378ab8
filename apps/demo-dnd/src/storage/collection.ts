import {
  begin,
  databaseEvents,
  inTransaction,
  type Stored,
  storageFailureText,
  type Transaction,
} from './database.ts'
import { deleteUnusedPictures, storeCachedPictures } from './pictures.ts'
import { Store } from './store.ts'

export type SaveState = 'saved' | 'saving' | 'failed'

interface Change<Value, Parts> {
  readonly value: Value
  /** Its data in other object stores, such as a fight's checkpoints. */
  readonly parts: Parts | undefined
  /** The stored revision that it builds on, or 0. */
  base: number
}

const revisionOf = (value: Stored | undefined): number => value?.revision ?? 0

/**
 * This tab's only copy of one object store. A change shows at once, is written in the
 * background, and then reaches the other tabs. One that can't be written is kept and tried again.
 */
export class Collection<Value extends Stored, Parts = never> extends Store {
  isLoaded = false
  /** Why the latest read or write failed. */
  failure: string | undefined
  /** Gets a change that was not written, because another tab changed the same thing first. */
  onConflict: ((value: Value) => void) | undefined
  private readonly name: 'records' | 'fights' | 'imports'
  private readonly stored = new Map<string, Value>()
  private readonly unsaved = new Map<string, Change<Value, Parts>>()
  /** Gone from view, while their removal is written. */
  private readonly removing = new Set<string>()
  private readonly otherTabs: BroadcastChannel
  private loading: Promise<void> | undefined
  private queue = Promise.resolve()

  constructor(name: Collection<Value>['name']) {
    super()
    this.name = name
    this.otherTabs = new BroadcastChannel(`encounter-lab/${name}`)
    this.otherTabs.onmessage = ({ data: ids }) => this.refresh(ids ?? undefined)
    databaseEvents.addEventListener('closed', () => this.refresh())
    databaseEvents.addEventListener('freed', () => this.enqueue(() => this.write()))
  }

  /** Never rejects: without storage, the collection starts empty and lasts as long as the page. */
  load(): Promise<void> {
    this.loading ??= this.enqueue(() =>
      this.read(undefined).finally(() => {
        this.isLoaded = true
        this.changed()
      }),
    )
    return this.loading
  }

  /** Reads these again, or all, and tries what is unsaved again. */
  refresh(ids?: readonly string[]): Promise<void> {
    return this.loading ? this.enqueue(() => this.read(ids).then(() => this.write())) : this.queue
  }

  /** For when a worker has written to the database directly. */
  refreshEveryTab(): Promise<void> {
    this.otherTabs.postMessage(null)
    return this.refresh()
  }

  get(id: string): Value | undefined {
    return this.unsaved.get(id)?.value ?? (this.removing.has(id) ? undefined : this.stored.get(id))
  }

  /** The latest first, deleted ones too. */
  all(): Value[] {
    return [...new Set([...this.stored.keys(), ...this.unsaved.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt)
  }

  saveStateOf(id: string): SaveState | undefined {
    if (this.unsaved.has(id)) return this.failure ? 'failed' : 'saving'
    return this.stored.has(id) ? 'saved' : undefined
  }

  get hasUnsavedChanges(): boolean {
    return this.unsaved.size > 0
  }

  get hasFailedChanges(): boolean {
    return !!this.failure && this.hasUnsavedChanges
  }

  /** Resolves once writing has been tried. */
  put(value: Value, parts?: Parts): Promise<void> {
    const earlier = this.unsaved.get(value.id)
    const base = earlier?.base ?? revisionOf(this.stored.get(value.id))
    this.unsaved.set(value.id, { value, parts: parts ?? earlier?.parts, base })
    this.changed()
    return this.enqueue(() => this.write())
  }

  async update(id: string, change: Partial<Value>): Promise<void> {
    const value = this.get(id)
    if (value) await this.put({ ...value, ...change })
  }

  /**
   * Removes permanently. It only deletes, so it works while storage is full. What another tab has
   * just changed stays.
   */
  remove(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      this.unsaved.delete(id)
      this.removing.add(id)
    }
    this.changed()
    return this.enqueue(async () => {
      try {
        await inTransaction((transaction) => this.delete(transaction, ids))
        this.otherTabs.postMessage(ids)
        await this.read(ids)
      } finally {
        for (const id of ids) this.removing.delete(id)
        this.changed()
      }
      // There may now be room for what could not be written.
      databaseEvents.dispatchEvent(new Event('freed'))
    })
  }

  protected unsavedParts(id: string): Parts | undefined {
    return this.unsaved.get(id)?.parts
  }

  protected writeParts?(transaction: Transaction, id: string, parts: Parts): Promise<void>

  protected onPartsWritten?(id: string, parts: Parts): void

  protected removeParts?(transaction: Transaction, id: string): Promise<void>

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(async () => {
      try {
        await task()
      } catch (error) {
        this.failure = storageFailureText(error)
        this.changed()
      }
    })
    return this.queue
  }

  private async read(ids: readonly string[] | undefined): Promise<void> {
    const store = (await begin('readonly')).objectStore(this.name)
    const found = await (ids ? Promise.all(ids.map((id) => store.get(id))) : store.getAll())
    const now = new Map(found.flatMap((value) => (value ? [[value.id, value as Value]] : [])))
    for (const id of ids ?? [...this.stored.keys()]) if (!now.has(id)) this.stored.delete(id)
    // What has not changed stays the same object, and so keeps all that is derived from it.
    for (const [id, value] of now)
      if (!this.stored.has(id) || revisionOf(value) !== revisionOf(this.stored.get(id)))
        this.stored.set(id, value)
    if (this.unsaved.size === 0) this.failure = undefined
    this.changed()
  }

  private async write(): Promise<void> {
    const changes = [...this.unsaved.values()]
    if (changes.length === 0) return
    const outdated = await inTransaction(async (transaction) => {
      const store = transaction.objectStore(this.name)
      const present = await Promise.all(changes.map(({ value }) => store.get(value.id)))
      const conflicts = new Set(
        changes.filter(({ base }, index) => base !== revisionOf(present[index])),
      )
      const writeOne = async ({ value, parts, base }: Change<Value, Parts>): Promise<void> => {
        await store.put({ ...value, revision: base + 1 })
        if (parts) await this.writeParts?.(transaction, value.id, parts)
      }
      await Promise.all(changes.filter((change) => !conflicts.has(change)).map(writeOne))
      await storeCachedPictures(transaction)
      await deleteUnusedPictures(transaction)
      return conflicts
    })
    this.failure = undefined
    for (const change of changes) if (!outdated.has(change)) this.markWritten(change)
    this.otherTabs.postMessage(changes.map(({ value }) => value.id))
    const ids = [...outdated].map(({ value }) => value.id)
    if (ids.length > 0) await this.read(ids)
    const lost = ids.flatMap((id) => this.unsaved.get(id)?.value ?? [])
    for (const id of ids) this.unsaved.delete(id)
    for (const value of lost) this.onConflict?.(value)
    this.changed()
  }

  private async delete(transaction: Transaction, ids: readonly string[]): Promise<void> {
    const store = transaction.objectStore(this.name)
    const deleteOne = async (id: string): Promise<void> => {
      if (revisionOf(await store.get(id)) !== revisionOf(this.stored.get(id))) return
      await store.delete(id)
      await this.removeParts?.(transaction, id)
    }
    await Promise.all(ids.map(deleteOne))
    await deleteUnusedPictures(transaction)
  }

  private markWritten(change: Change<Value, Parts>): void {
    const { value, parts, base } = change
    this.stored.set(value.id, { ...value, revision: base + 1 })
    if (parts) this.onPartsWritten?.(value.id, parts)
    const latest = this.unsaved.get(value.id)
    if (latest === change) this.unsaved.delete(value.id)
    else if (latest) latest.base = base + 1
  }
}
