import { FIGHT_VERSION, type Moment, type SavedFight } from '../formats/saved-fight.ts'
import { database, type Stored, type StoredFight } from './database.ts'
import { Slot } from './slot.ts'
import { type Keep, STORES, type Writing } from './writing.ts'

export function momentsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY])
}

/** One fight's place in storage. Each save writes only the moments that are new. */
export class FightSlot extends Slot<SavedFight> {
  private stored: readonly Moment[]

  constructor(id?: string, revision?: number, stored: readonly Moment[] = []) {
    super('fights', id, revision)
    this.stored = stored
  }

  protected write(
    { definitions, moments, log, ...heading }: SavedFight,
    stamp: Stored,
    transaction: Writing,
    keep: Keep,
  ): void {
    const { id } = stamp
    const stored = id === this.id ? this.stored : []
    const differing = moments.findIndex((moment, at) => moment !== stored[at])
    const kept = differing < 0 ? moments.length : differing
    keep(transaction.objectStore('fights').put({ ...heading, ...stamp }))
    if (stored.length === 0) keep(transaction.objectStore('definitions').put(definitions, id))
    keep(transaction.objectStore('moments').delete(momentsOf(id, kept)))
    for (const [nth, moment] of moments.slice(kept).entries()) {
      const entries = log.slice(moments[kept + nth - 1]?.logLength ?? 0, moment.logLength)
      keep(transaction.objectStore('moments').put({ moment, entries }, [id, kept + nth]))
    }
  }

  protected override onSaved({ moments }: SavedFight): void {
    this.stored = moments
  }
}

/** The latest first, deleted ones too. */
export async function listFights(): Promise<StoredFight[]> {
  const fights = await (await database()).getAll('fights')
  return fights.sort((one, other) => other.savedAt - one.savedAt)
}

export async function readFight(id: string): Promise<{ fight: SavedFight; slot: FightSlot }> {
  const transaction = (await database()).transaction(STORES)
  const [stored, definitions, records] = await Promise.all([
    transaction.objectStore('fights').get(id),
    transaction.objectStore('definitions').get(id),
    transaction.objectStore('moments').getAll(momentsOf(id)),
  ])
  if (!stored) throw new Error('This browser holds no such fight.')
  if (stored.version > FIGHT_VERSION) throw new Error('It is from a newer Encounter Lab.')
  if (!records[stored.at]) throw new Error('It is damaged.')
  const { id: _, savedAt: __, isDeleted: ___, revision, ...heading } = stored
  const moments = records.map(({ moment }) => moment)
  const log = records.flatMap(({ entries }) => entries)
  return {
    fight: { ...heading, definitions, moments, log },
    slot: new FightSlot(id, revision, moments),
  }
}
