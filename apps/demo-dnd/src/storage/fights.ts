import { Collection } from './collection.ts'
import { begin, newId, type StoredFight, type Transaction } from './database.ts'
import { applyDelta, deltaBetween } from './json-delta.ts'
import {
  type Checkpoint,
  FIGHT_VERSION,
  type SavedFight,
  type StoredCheckpoint,
} from './saved-fight.ts'

/** A long fight is written in batches, between which the page can paint. */
const MOMENTS_AT_ONCE = 20

export function momentsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY])
}

function storedMomentOf({ moments, log }: SavedFight, at: number): StoredCheckpoint {
  const [before, moment] = [moments[at - 1], moments[at] as Checkpoint]
  const { state, ...marks } = moment
  return {
    moment: before ? { ...marks, delta: deltaBetween(before.state, state) } : moment,
    entries: log.slice(before?.logLength ?? 0, moment.logLength),
  }
}

function wholeMoments(stored: readonly StoredCheckpoint[]): Checkpoint[] {
  let state = ''
  return stored.map(({ moment }) => {
    state = 'delta' in moment ? applyDelta(state, moment.delta) : moment.state
    return { state, logLength: moment.logLength, turn: moment.turn, isChoice: moment.isChoice }
  })
}

/** It holds each fight's heading. The rest of a fight is read when that is opened. */
export class Fights extends Collection<StoredFight, SavedFight> {
  /** The fight that each moment is stored in, so that a save writes only those that are new. */
  private readonly storedIn = new WeakMap<Checkpoint, string>()

  constructor() {
    super('fights')
  }

  /** Returns the id of this save. */
  save(id: string, fight: SavedFight): string {
    const { definitions: _, moments: __, log: ___, ...heading } = fight
    const saveId = newId()
    void this.put({ ...heading, id, saveId, savedAt: Date.now() }, fight)
    return saveId
  }

  /** Throws with the reason, in words for the user. */
  async open(id: string): Promise<{ fight: SavedFight; saveId: string | undefined }> {
    const [unsaved, latest] = [this.unsavedParts(id), this.get(id)]
    if (unsaved && latest)
      return { fight: { ...unsaved, name: latest.name }, saveId: latest.saveId }
    const transaction = await begin('readonly')
    const [heading, definitions, stored] = await Promise.all([
      transaction.objectStore('fights').get(id),
      transaction.objectStore('definitions').get(id),
      transaction.objectStore('moments').getAll(momentsOf(id)),
    ])
    if (!heading) throw new Error('This browser holds no such fight.')
    if (heading.version > FIGHT_VERSION) throw new Error('It is from a newer Encounter Lab.')
    if (!stored[heading.at]) throw new Error('It is damaged.')
    const { id: _, savedAt: __, isDeleted: ___, revision: ____, saveId, ...rest } = heading
    const moments = wholeMoments(stored)
    for (const moment of moments) this.storedIn.set(moment, id)
    const log = stored.flatMap(({ entries }) => entries)
    return { fight: { ...rest, definitions, moments, log }, saveId }
  }

  protected override async writeParts(
    transaction: Transaction,
    id: string,
    fight: SavedFight,
  ): Promise<void> {
    const store = transaction.objectStore('moments')
    const firstNew = fight.moments.findIndex((moment) => this.storedIn.get(moment) !== id)
    const kept = firstNew < 0 ? fight.moments.length : firstNew
    if (kept === 0) await transaction.objectStore('definitions').put(fight.definitions, id)
    await store.delete(momentsOf(id, kept))
    for (let first = kept; first < fight.moments.length; first += MOMENTS_AT_ONCE) {
      const batch = fight.moments.slice(first, first + MOMENTS_AT_ONCE)
      await Promise.all(
        batch.map(async (_, nth) =>
          store.put(storedMomentOf(fight, first + nth), [id, first + nth]),
        ),
      )
    }
  }

  protected override onPartsWritten(id: string, { moments }: SavedFight): void {
    for (const moment of moments) this.storedIn.set(moment, id)
  }

  protected override async removeParts(transaction: Transaction, id: string): Promise<void> {
    await transaction.objectStore('definitions').delete(id)
    await transaction.objectStore('moments').delete(momentsOf(id))
  }
}

export const fights = new Fights()
