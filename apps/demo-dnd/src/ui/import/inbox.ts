import { wrap } from 'comlink'
import { type Imported, joined, nothingImported } from '../../formats/import/imported.ts'
import { Store } from '../store.ts'
import { failureOf } from '../workers/failure.ts'
import type { Reader } from '../workers/reader.worker.ts'

type Shelf = 'creatures' | 'heroes' | 'maps' | 'encounters'

/** What has been read and waits for review. It outlasts a visit to another screen. */
class Inbox extends Store {
  imported = nothingImported()
  /** How many files are yet to be read. */
  pending = 0
  private readonly keys = new WeakMap<object, number>()
  private keysGiven = 0
  private queue = Promise.resolve()
  private reader: ((file: Blob, name: string) => Promise<Imported>) | undefined

  /** In a worker, so that a large file never freezes the page. Resolves with whether all of it was read. */
  read(file: Blob, name: string): Promise<boolean> {
    this.pending++
    this.changed()
    const done = this.queue.then(async () => {
      const read = await this.inWorker(file, name).catch((error: Error) => ({
        ...nothingImported(),
        errors: [{ where: name, message: error.message }],
      }))
      this.imported = joined([this.imported, read])
      this.pending--
      this.changed()
      return read.errors.length === 0
    })
    this.queue = done.then(() => undefined)
    return done
  }

  /** Stays the same through edits. */
  keyOf(item: object): number {
    if (!this.keys.has(item)) this.keys.set(item, this.keysGiven++)
    return this.keys.get(item) as number
  }

  /** Without `changed`, the item is discarded. */
  set<Key extends Shelf>(shelf: Key, at: number, changed?: Imported[Key][number]): void {
    const items: object[] = this.imported[shelf]
    if (changed) this.keys.set(changed, this.keyOf(items[at] ?? changed))
    this.imported = {
      ...this.imported,
      [shelf]: changed ? items.with(at, changed) : items.toSpliced(at, 1),
    }
    this.changed()
  }

  clear(): void {
    this.imported = nothingImported()
    this.changed()
  }

  private async inWorker(file: Blob, name: string): Promise<Imported> {
    if (!this.reader) {
      const worker = new Worker(new URL('../workers/reader.worker.ts', import.meta.url), {
        type: 'module',
      })
      const [remote, failure] = [wrap<Reader>(worker), failureOf(worker)]
      this.reader = (...given) => Promise.race([remote(...given), failure])
    }
    return this.reader(file, name)
  }
}

export const inbox = new Inbox()
