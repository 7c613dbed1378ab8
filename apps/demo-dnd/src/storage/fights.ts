import { FIGHT_VERSION, type Moment, type SavedFight } from '../formats/saved-fight.ts'
import { database, newId, type StoredFight } from './database.ts'
import { allOrNothing, beginWriting, STORES } from './writing.ts'

export function momentsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY])
}

/** One fight's place in storage. Each save writes only the moments that are new. */
export class FightSlot {
  id: string
  private revision: number
  private stored: readonly Moment[]
  private queue: Promise<unknown> = Promise.resolve()

  constructor(id = newId(), revision = 0, stored: readonly Moment[] = []) {
    this.id = id
    this.revision = revision
    this.stored = stored
  }

  /** If another tab has saved or deleted the fight meanwhile, this one goes on under a new id. */
  save(fight: SavedFight): Promise<void> {
    const saved = this.queue.then(() => this.write(fight))
    this.queue = saved.catch(() => undefined)
    return saved
  }

  private async write({ definitions, moments, log, ...heading }: SavedFight): Promise<void> {
    const transaction = await beginWriting()
    const known = await transaction.objectStore('fights').get(this.id)
    const id = (known?.revision ?? 0) === this.revision ? this.id : newId()
    const stored = id === this.id ? this.stored : []
    const differing = moments.findIndex((moment, at) => moment !== stored[at])
    const kept = differing < 0 ? moments.length : differing
    const revision = this.revision + 1
    await allOrNothing(transaction, (keep) => {
      keep(transaction.objectStore('fights').put({ ...heading, id, revision, savedAt: Date.now() }))
      if (stored.length === 0) keep(transaction.objectStore('definitions').put(definitions, id))
      keep(transaction.objectStore('moments').delete(momentsOf(id, kept)))
      for (const [nth, moment] of moments.slice(kept).entries()) {
        const entries = log.slice(moments[kept + nth - 1]?.logLength ?? 0, moment.logLength)
        keep(transaction.objectStore('moments').put({ moment, entries }, [id, kept + nth]))
      }
    })
    this.id = id
    this.revision = revision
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
