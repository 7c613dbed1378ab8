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
const CHECKPOINTS_PER_BATCH = 20

export function checkpointRange(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY])
}

function storedCheckpointOf({ checkpoints, log }: SavedFight, index: number): StoredCheckpoint {
  const [before, checkpoint] = [checkpoints[index - 1], checkpoints[index] as Checkpoint]
  const { state, ...details } = checkpoint
  return {
    moment: before ? { ...details, delta: deltaBetween(before.state, state) } : checkpoint,
    entries: log.slice(before?.logLength ?? 0, checkpoint.logLength),
  }
}

function withDeltasApplied(stored: readonly StoredCheckpoint[]): Checkpoint[] {
  let state = ''
  return stored.map(({ moment: checkpoint }) => {
    state = 'delta' in checkpoint ? applyDelta(state, checkpoint.delta) : checkpoint.state
    return {
      state,
      logLength: checkpoint.logLength,
      turn: checkpoint.turn,
      isChoice: checkpoint.isChoice,
    }
  })
}

/** It holds each fight's summary. The rest of a fight is read when that is opened. */
export class Fights extends Collection<StoredFight, SavedFight> {
  /** The fight that each checkpoint is stored in, so that a save writes only those that are new. */
  private readonly storedIn = new WeakMap<Checkpoint, string>()

  constructor() {
    super('fights')
  }

  /** Returns the id of this save. */
  save(id: string, fight: SavedFight): string {
    const { definitions: _, checkpoints: __, log: ___, ...summary } = fight
    const saveId = newId()
    void this.put({ ...summary, id, saveId, savedAt: Date.now() }, fight)
    return saveId
  }

  /** Throws with the reason, in words for the user. */
  async open(id: string): Promise<{ fight: SavedFight; saveId: string | undefined }> {
    const [unsaved, latest] = [this.unsavedParts(id), this.get(id)]
    if (unsaved && latest)
      return { fight: { ...unsaved, name: latest.name }, saveId: latest.saveId }
    const transaction = await begin('readonly')
    const [summary, definitions, stored] = await Promise.all([
      transaction.objectStore('fights').get(id),
      transaction.objectStore('definitions').get(id),
      transaction.objectStore('moments').getAll(checkpointRange(id)),
    ])
    if (!summary) throw new Error('This browser holds no such fight.')
    if (summary.version > FIGHT_VERSION) throw new Error('It is from a newer Encounter Lab.')
    if (!stored[summary.at]) throw new Error('It is damaged.')
    const { id: _, savedAt: __, isDeleted: ___, revision: ____, saveId, ...rest } = summary
    const checkpoints = withDeltasApplied(stored)
    for (const checkpoint of checkpoints) this.storedIn.set(checkpoint, id)
    const log = stored.flatMap(({ entries }) => entries)
    return { fight: { ...rest, definitions, checkpoints, log }, saveId }
  }

  protected override async writeParts(
    transaction: Transaction,
    id: string,
    fight: SavedFight,
  ): Promise<void> {
    const store = transaction.objectStore('moments')
    const firstNew = fight.checkpoints.findIndex(
      (checkpoint) => this.storedIn.get(checkpoint) !== id,
    )
    const kept = firstNew < 0 ? fight.checkpoints.length : firstNew
    if (kept === 0) await transaction.objectStore('definitions').put(fight.definitions, id)
    await store.delete(checkpointRange(id, kept))
    for (let first = kept; first < fight.checkpoints.length; first += CHECKPOINTS_PER_BATCH) {
      const batch = fight.checkpoints.slice(first, first + CHECKPOINTS_PER_BATCH)
      await Promise.all(
        batch.map(async (_, nth) =>
          store.put(storedCheckpointOf(fight, first + nth), [id, first + nth]),
        ),
      )
    }
  }

  protected override onPartsWritten(id: string, { checkpoints }: SavedFight): void {
    for (const checkpoint of checkpoints) this.storedIn.set(checkpoint, id)
  }

  protected override async removeParts(transaction: Transaction, id: string): Promise<void> {
    await transaction.objectStore('definitions').delete(id)
    await transaction.objectStore('moments').delete(checkpointRange(id))
  }
}

export const fights = new Fights()
