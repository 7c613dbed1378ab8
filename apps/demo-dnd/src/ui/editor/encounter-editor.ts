import { withAwaitedIds } from '@encounter-lab/lab/encounter/members.ts'
import { type Encounter, encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { draftSchema, type EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import {
  InputError,
  type Problem,
  undefinedIfInvalid,
} from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import type { LibraryItem } from '@encounter-lab/lab/files/library-item.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { StoredRecord } from '../../storage/database.ts'
import { addItem, changeItem, findItems, parseRecord, undoOrRedoItem } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { Store } from '../../storage/store.ts'
import { isSameCreature, monsterItem } from '../build/own-creatures.ts'

export function encounterItem(file: EncounterFile): LibraryItem {
  return { kind: 'encounter', name: file.name, data: file }
}

const editable = memoized(withAwaitedIds<EncounterFile>)

const validated = memoized(
  (file: EncounterFile): { encounter?: Encounter; problems: readonly Problem[] } => {
    try {
      return { encounter: encounterOf(file), problems: [] }
    } catch (error) {
      if (error instanceof InputError) return { problems: error.problems }
      throw error
    }
  },
)

const baselineOf = memoized((data: object) => undefinedIfInvalid(() => encounterOf(data)))

/** Applies an edit of the encounter's creature to an identical one in the library. */
function updateLibraryCopies(
  { creatures: before }: EncounterFile,
  { creatures }: EncounterFile,
): void {
  for (const [index, was] of before.length === creatures.length ? before.entries() : []) {
    const now = creatures[index] ?? was
    const [id] = isSameCreature(was, now) ? [] : findItems([monsterItem(was)])
    if (id) changeItem(id, monsterItem(was), monsterItem(now))
  }
}

/** Edits one encounter. It holds no copy of its own: what it shows is the library's record. */
export class EncounterEditor extends Store {
  readonly id: string
  /** Why the latest edit was refused. */
  editError: string | undefined
  /** What it shows until the first edit gives it a record. */
  private readonly start: EncounterFile

  constructor(id: string, start: EncounterFile) {
    super()
    this.id = id
    this.start = start
  }

  get record(): StoredRecord | undefined {
    return records.get(this.id)
  }

  get file(): EncounterFile {
    const item = this.record && parseRecord(this.record).item
    return editable(item?.kind === 'encounter' ? item.data : this.start)
  }

  /** Undefined unless the file is a valid encounter. */
  get encounter(): Encounter | undefined {
    return validated(this.file).encounter
  }

  /** Why the file is not a valid encounter. */
  get problems(): readonly Problem[] {
    return validated(this.file).problems
  }

  get baseline(): Encounter | undefined {
    return this.record?.baseline ? baselineOf(this.record.baseline) : undefined
  }

  /** An edit that no file could hold is refused, so that what is saved can always be opened. */
  edit(change: Partial<EncounterFile>): void {
    const { file } = this
    try {
      const changed = withAwaitedIds(conform(draftSchema, { ...file, ...change }))
      if (JSON.stringify(changed) !== JSON.stringify(file))
        changeItem(this.id, encounterItem(file), encounterItem(changed))
      updateLibraryCopies(file, changed)
      this.editError = undefined
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      this.editError = `That change can’t be made. ${error.message}`
    }
    this.changed()
  }

  canUndoOrRedo(direction: 'undo' | 'redo'): boolean {
    return !!this.record?.edits?.[direction].length
  }

  undoOrRedo(direction: 'undo' | 'redo'): void {
    const { file } = this
    undoOrRedoItem(this.id, direction)
    updateLibraryCopies(file, this.file)
  }

  save(): void {
    if (!this.record) addItem(encounterItem(this.file), this.id)
  }

  pinBaseline(isPinned: boolean): void {
    this.save()
    void records.update(this.id, { baseline: isPinned ? this.file : undefined })
  }
}
