import { InputError, type Problem, unlessRefused } from '@encounter-lab/lab/files/input-error.ts'
import { fingerprintOf, itemOf } from '@encounter-lab/lab/files/library-item.ts'
import { Backup } from './backup-archive.ts'
import {
  allOrNothing,
  begin,
  newId,
  type Stored,
  storageTrouble,
  type Transaction,
} from './database.ts'
import { freePictures } from './pictures.ts'
import type { StoredCheckpoint } from './saved-fight.ts'

/** `beside` is for what has changed since the backup, and is now there in both versions. */
type Outcome = 'added' | 'beside' | 'broughtBack' | 'skipped'

export interface Restored extends Record<Outcome, number> {
  readonly problems: Problem[]
}

type StoreName = 'records' | 'fights'

/** The same for the same thing, whatever its id, and whether it is deleted or not. */
function contentOf(store: StoreName, value: Stored): string {
  const item = store === 'records' && unlessRefused(() => itemOf(value))
  if (item) return fingerprintOf(item)
  const { id: _, revision: __, isDeleted: ___, ...content } = value
  return JSON.stringify(content)
}

/** Reads the rest of a fight, and returns the way to write that. */
async function partsOfFight(
  backup: Backup,
  folder: string,
): Promise<(transaction: Transaction, id: string) => Promise<unknown>> {
  const definitions = await backup.json(`${folder}/definitions.json`)
  const pages: unknown[] = []
  while (pages.length === 0 || backup.has(`${folder}/moments/${pages.length}.json`))
    pages.push(await backup.json(`${folder}/moments/${pages.length}.json`))
  const moments = pages.flat() as StoredCheckpoint[]
  return (transaction, id) =>
    Promise.all([
      transaction.objectStore('definitions').put(definitions, id),
      ...moments.map((moment, at) => transaction.objectStore('moments').put(moment, [id, at])),
    ])
}

/** Returns the way to restore one thing of this store, which compares it with what was there at the start. */
async function restorerFor(
  store: StoreName,
  backup: Backup,
): Promise<(path: string) => Promise<Outcome>> {
  const present: Stored[] = await (await begin('readonly')).objectStore(store).getAll()
  // One that is not deleted comes last, and so stands for its twins.
  present.sort((one, other) => Number(!one.isDeleted) - Number(!other.isDeleted))
  const byContent = new Map(present.map((value) => [contentOf(store, value), value]))
  return async (path) => {
    const value: Stored = Object(await backup.json(path))
    const twin = byContent.get(contentOf(store, value))
    if (twin && (!twin.isDeleted || value.isDeleted)) return 'skipped'
    const writeParts =
      !twin && store === 'fights' && (await partsOfFight(backup, path.replace(/\/[^/]+$/, '')))
    return allOrNothing(async (transaction): Promise<Outcome> => {
      const things = transaction.objectStore(store)
      const deleted = twin && (await things.get(twin.id))
      if (deleted) {
        await things.put({ ...deleted, isDeleted: false, revision: (deleted.revision ?? 0) + 1 })
        return 'broughtBack'
      }
      const wanted = /^\w+$/.test(value.id ?? '') ? `${value.id}` : newId()
      const isTaken = !!(await things.getKey(wanted))
      const id = isTaken ? newId() : wanted
      await things.add({ ...Object(value), id, revision: 1 })
      if (writeParts) await writeParts(transaction, id)
      return isTaken ? 'beside' : 'added'
    })
  }
}

async function restorePicture(backup: Backup, path: string): Promise<void> {
  const picture = await backup.picture(path)
  await allOrNothing(async (transaction) => {
    const pictures = transaction.objectStore('pictures')
    if (!(await pictures.getKey(picture.id))) await pictures.put(picture)
    await freePictures(transaction)
  })
}

/** Adds to the library and replaces nothing. A thing that can't be read is reported, and spoils no other. */
export async function restore(file: Blob): Promise<Restored> {
  const backup = await Backup.open(file)
  const restored: Restored = { added: 0, beside: 0, broughtBack: 0, skipped: 0, problems: [] }
  const restoreRecord = await restorerFor('records', backup)
  const restoreFight = await restorerFor('fights', backup)
  // Pictures come last, since storage keeps only those that something refers to.
  for (const [pattern, restoreOne] of [
    [/^records\/[^/]+\.json$/, restoreRecord],
    [/^fights\/[^/]+\/fight\.json$/, restoreFight],
    [/^pictures\/\w/, (path: string) => restorePicture(backup, path)],
  ] as const) {
    for (const path of backup.paths.filter((one) => pattern.test(one))) {
      try {
        const outcome = await restoreOne(path)
        if (outcome) restored[outcome]++
      } catch (error) {
        if (!(error instanceof InputError)) {
          const message = `The rest was not restored: ${storageTrouble(error)}.`
          return { ...restored, problems: [...restored.problems, { where: '', message }] }
        }
        restored.problems.push(...error.problems)
      }
    }
  }
  return restored
}
