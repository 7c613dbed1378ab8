import { type Imported, nothingImported } from '@encounter-lab/importers/imported.ts'
import { nameOfListed } from '@encounter-lab/lab/encounter/members.ts'
import { ITEM_VERSION } from '@encounter-lab/lab/files/library-item.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { wrap } from 'comlink'
import { Collection } from '../../storage/collection.ts'
import { newId, type Stored } from '../../storage/database.ts'
import { records } from '../../storage/records.ts'
import { libraryPacks } from '../build/library-packs.ts'
import { notices } from '../shell/notices.ts'
import { failureOf } from '../workers/failure.ts'
import type { Reader } from '../workers/reader.worker.ts'

type Kind = keyof Imported

/** One thing that a file gave: a creature, a hero, a map, an encounter, a pack, an error or a note. */
export type InboxEntry<Of extends Kind = Kind> = {
  [One in Of]: Stored & {
    readonly version: number
    readonly kind: One
    readonly value: Imported[One][number]
    /** The file's name. Pasted text has none. */
    readonly source: string
    /** The value as it was read, before any edit. */
    readonly fingerprint: string
    readonly order: number
  }
}[Of]

const MAX_NAMED = 5

const KINDS = Object.keys(nothingImported()) as Kind[]

export function nameOf(entry: InboxEntry): string | undefined {
  switch (entry.kind) {
    case 'creatures':
      return entry.value.sheet.name
    case 'heroes':
      return nameOfListed(entry.value.listed)
    case 'maps':
    case 'packs':
      return entry.value.name
    case 'encounters':
      return entry.value.file.name
    default:
      return undefined
  }
}

function hasSameName(one: InboxEntry, other: InboxEntry): boolean {
  return one.kind === other.kind && !!nameOf(one) && nameOf(one) === nameOf(other)
}

/** What has been read and waits for review. */
export class Inbox extends Collection<InboxEntry> {
  /** How many files are yet to be read. */
  pending = 0
  private reading = Promise.resolve()
  private reader: Reader | undefined
  /** Each entry as it was before an edit, the latest last. */
  private readonly edited: InboxEntry[] = []

  constructor() {
    super('imports')
  }

  /** In the order in which they were read. */
  entries<Of extends Kind>(kind: Of): InboxEntry<Of>[] {
    return this.all()
      .filter((entry) => entry.kind === kind)
      .sort((one, other) => one.order - other.order) as InboxEntry<Of>[]
  }

  get imported(): Imported {
    const lists = KINDS.map((kind) => [kind, this.entries(kind).map(({ value }) => value)])
    return Object.fromEntries(lists)
  }

  /**
   * In a worker, so that a large file never freezes the page. Resolves with whether all of it was
   * read.
   */
  readFile(file: Blob, name: string): Promise<boolean> {
    this.pending++
    this.changed()
    const done = this.reading.then(async () => {
      const read = await this.inWorker(file, name).catch((error: Error) => ({
        ...nothingImported(),
        errors: [{ where: name, message: error.message }],
      }))
      await this.add(read, name)
      this.pending--
      this.changed()
      return read.errors.length === 0
    })
    this.reading = done.then(() => undefined)
    return done
  }

  /**
   * What is here already is not added twice, and a source that is read again replaces its errors
   * and its entries of the same names.
   */
  async add(imported: Imported, source: string): Promise<void> {
    await this.load()
    const present = this.all()
    const last = present.reduce((limit, { order }) => Math.max(limit, order), 0)
    const fresh = KINDS.flatMap((kind) => imported[kind].map((value) => ({ kind, value }))).map(
      ({ kind, value }, index) =>
        ({
          ...{ id: newId(), version: ITEM_VERSION, savedAt: Date.now(), order: last + 1 + index },
          ...{ kind, value, source },
          // A picture's id stands for its bytes.
          fingerprint: JSON.stringify(value, (key, part) => (key === 'bytes' ? undefined : part)),
        }) as InboxEntry,
    )
    const known = new Set(present.map(({ fingerprint }) => fingerprint))
    const repeated = new Set(fresh.map(({ fingerprint }) => fingerprint))
    const added = fresh.filter(({ fingerprint }) => !known.has(fingerprint))
    const earlier = present.filter((old) => old.source === source && !repeated.has(old.fingerprint))
    const replaced = earlier.filter((old) => added.some((one) => hasSameName(old, one)))
    const remarks = earlier.filter(
      ({ kind }) => kind === 'errors' || (kind === 'notes' && replaced.length > 0),
    )
    const names = listText(replaced.slice(0, MAX_NAMED).map((old) => nameOf(old) ?? ''))
    const more = replaced.length > MAX_NAMED ? ', among others' : ''
    await Promise.all([
      this.remove(remarks.map(({ id }) => id)),
      replaced.length > 0 &&
        this.discard(
          replaced,
          `The new reading replaced ${names}${more}, edits included.`,
          'Keep both',
        ),
      ...added.map((one) =>
        this.put({
          ...one,
          order: replaced.find((old) => hasSameName(old, one))?.order ?? one.order,
        }),
      ),
    ])
  }

  /** Removes them, with a notice that offers to put them back. */
  async discard(entries: readonly InboxEntry[], text: string, label = 'Undo'): Promise<void> {
    const removal = this.remove(entries.map(({ id }) => id))
    const putBack = (): Promise<unknown> =>
      removal.then(() => Promise.all(entries.map((entry) => this.put(entry))))
    notices.show({ text, action: { label, run: putBack } })
    await removal
  }

  change<Of extends Kind>(entry: InboxEntry<Of>, value: Imported[Of][number]): void {
    this.edited.push(entry as InboxEntry)
    void this.put({ ...entry, value } as InboxEntry)
  }

  /** The last entry to be edited that is still here, as it was before that. */
  get beforeLastEdit(): InboxEntry | undefined {
    return this.edited.findLast(({ id }) => this.get(id))
  }

  undoEdit(): void {
    const before = this.beforeLastEdit
    if (!before) return
    this.edited.splice(this.edited.lastIndexOf(before), 1)
    void this.put({ ...this.get(before.id), value: before.value } as InboxEntry)
  }

  clear(): Promise<void> {
    this.edited.length = 0
    return this.remove(this.all().map(({ id }) => id))
  }

  private async inWorker(file: Blob, name: string): Promise<Imported> {
    if (!this.reader) {
      const worker = new Worker(new URL('../workers/reader.worker.ts', import.meta.url), {
        type: 'module',
      })
      const [remote, failure] = [wrap<Reader>(worker), failureOf(worker)]
      this.reader = (...given) => Promise.race([remote(...given), failure])
    }
    await records.load()
    return this.reader(file, name, [...this.imported.packs, ...libraryPacks()])
  }
}

export const inbox = new Inbox()
