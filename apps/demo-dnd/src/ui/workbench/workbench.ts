import {
  type Encounter,
  encounterOf,
  encounterText,
  parseEncounter,
} from '../../formats/encounter/read.ts'
import { draftSchema, type EncounterFile } from '../../formats/encounter/schema.ts'
import { conform } from '../../formats/json.ts'
import { type Problem, Refusal } from '../../formats/refusal.ts'
import { storageTrouble } from '../../storage/database.ts'
import { loadPicture } from '../../storage/pictures.ts'
import { preference, setPreference } from '../../storage/preferences.ts'
import { type Kept, listRecords, RecordSlot, readRecord } from '../../storage/records.ts'
import { Store } from '../store.ts'

export function blankEncounter(): EncounterFile {
  const party = ['Fighter', 'Cleric', 'Rogue', 'Wizard'].map((name) => ({ class: name, level: 3 }))
  return conform(draftSchema, { name: 'New encounter', party, foes: [] })
}

/** Only the latest baseline is remembered, after the id of its encounter. */
function pinnedFor(id: string): Encounter | undefined {
  const pinned = preference('baseline') ?? ''
  try {
    return pinned.startsWith(`${id} `) ? parseEncounter(pinned.slice(id.length)) : undefined
  } catch {
    return undefined
  }
}

/** The encounter that Build edits and Simulate runs. Each edit is saved, and can be undone. */
class Workbench extends Store {
  file: EncounterFile | undefined
  /** If the file makes a fight, and else why not. */
  encounter: Encounter | undefined
  problems: readonly Problem[] = []
  /** Of its record, once it has one. */
  id: string | undefined
  notice: string | undefined
  seed = 1
  runs = 10_000
  baseline: Encounter | undefined
  earlier: readonly EncounterFile[] = []
  undone: readonly EncounterFile[] = []
  private slot = new RecordSlot()
  private requests = 0

  /** Takes up an encounter that is not in the library. It gets a record of its own when it is first saved. */
  adopt(file: EncounterFile, kept?: Kept): void {
    this.requests++
    this.slot = new RecordSlot(kept?.record)
    this.id = kept?.record.id
    this.earlier = []
    this.undone = []
    this.baseline = this.id ? pinnedFor(this.id) : undefined
    this.notice = undefined
    this.show(file)
  }

  /** Whatever is on the bench, or else the latest encounter, or else a new one. */
  async resume(): Promise<void> {
    if (this.file) return
    await this.load(async () => {
      const kept = (await listRecords().catch(() => [])).find(
        ({ item, record }) => item?.kind === 'encounter' && !record.isDeleted,
      )
      return kept?.item?.kind === 'encounter' ? [kept.item.data, kept] : [blankEncounter()]
    })
  }

  async open(id: string): Promise<void> {
    if (id === this.id) return
    await this.load(async () => {
      const kept = await readRecord(id)
      if (kept?.item?.kind !== 'encounter')
        throw new Error(kept?.problem ?? 'This browser holds no such encounter.')
      return [kept.item.data, kept]
    })
  }

  async load(find: () => Promise<[EncounterFile, Kept?]>): Promise<void> {
    const request = ++this.requests
    this.file = undefined
    this.encounter = undefined
    this.id = undefined
    this.tell(undefined)
    try {
      const [file, kept] = await find()
      if (request === this.requests) this.adopt(file, kept)
    } catch (error) {
      if (request === this.requests)
        this.tell(`That encounter can’t be opened. ${(error as Error).message}`)
    }
  }

  /** An edit that no file could hold is refused, so that what is saved can always be opened. */
  edit(change: Partial<EncounterFile>): void {
    if (!this.file) return
    try {
      const file = conform(draftSchema, { ...this.file, ...change })
      this.earlier = [...this.earlier, this.file]
      this.undone = []
      this.notice = undefined
      this.keep(file)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.tell(`That change can’t be made. ${error.message}`)
    }
  }

  undo(): void {
    const file = this.earlier.at(-1)
    if (!file || !this.file) return
    this.earlier = this.earlier.slice(0, -1)
    this.undone = [...this.undone, this.file]
    this.keep(file)
  }

  redo(): void {
    const file = this.undone.at(-1)
    if (!file || !this.file) return
    this.undone = this.undone.slice(0, -1)
    this.earlier = [...this.earlier, this.file]
    this.keep(file)
  }

  set(settings: Partial<Pick<Workbench, 'seed' | 'runs'>>): void {
    Object.assign(this, settings)
    this.changed()
  }

  pin(baseline: Encounter | undefined): void {
    this.baseline = baseline
    this.rememberBaseline()
    this.changed()
  }

  tell(notice: string | undefined): void {
    this.notice = notice
    this.changed()
  }

  keep(file: EncounterFile): void {
    const { slot } = this
    this.show(file)
    slot.save({ kind: 'encounter', name: file.name, data: file }).then(
      () => {
        if (slot !== this.slot || slot.id === this.id) return
        const isCopy = !!this.id
        this.id = slot.id
        if (this.baseline) this.rememberBaseline()
        this.tell(
          isCopy
            ? 'This encounter was changed or deleted elsewhere, so your changes are saved as a copy.'
            : this.notice,
        )
      },
      (error) =>
        this.tell(
          `This encounter is not being saved: ${storageTrouble(error)}. Share has it as a file.`,
        ),
    )
  }

  private rememberBaseline(): void {
    if (this.id)
      setPreference(
        'baseline',
        this.baseline ? `${this.id} ${encounterText(this.baseline.file)}` : '',
      )
  }

  private show(file: EncounterFile): void {
    this.file = file
    // Held from now on, in case another tab deletes all that refers to it.
    if (file.map.picture) void loadPicture(file.map.picture.id)
    try {
      this.encounter = encounterOf(file)
      this.problems = []
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.encounter = undefined
      this.problems = error.problems
    }
    this.changed()
  }
}

export const workbench = new Workbench()
