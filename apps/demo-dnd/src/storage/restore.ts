import {
  InputError,
  type Problem,
  undefinedIfInvalid,
} from '@encounter-lab/lab/files/input-error.ts'
import { fingerprintOf, itemOf } from '@encounter-lab/lab/files/library-item.ts'
import { Backup } from './backup-archive.ts'
import {
  begin,
  inTransaction,
  newId,
  type Stored,
  storageFailureText,
  type Transaction,
} from './database.ts'
import { deleteUnusedPictures } from './pictures.ts'
import type { StoredCheckpoint } from './saved-fight.ts'

/** `addedAsCopy` is for what has changed since the backup, and is now there in both versions. */
type Outcome = 'added' | 'addedAsCopy' | 'broughtBack' | 'skipped'

export interface Restored extends Record<Outcome, number> {
  readonly problems: Problem[]
}

type StoreName = 'records' | 'fights'

/** A key that is equal for equal content, whatever its id and whether or not it is deleted. */
function contentOf(store: StoreName, value: Stored): string {
  const item = store === 'records' && undefinedIfInvalid(() => itemOf(value))
  if (item) return fingerprintOf(item)
  const { id: _, revision: __, isDeleted: ___, ...content } = value
  return JSON.stringify(content)
}

/** Reads the rest of a fight, and returns a function that writes it. */
async function partsOfFight(
  backup: Backup,
  folder: string,
): Promise<(transaction: Transaction, id: string) => Promise<unknown>> {
  const definitions = await backup.json(`${folder}/definitions.json`)
  const pages: unknown[] = []
  while (pages.length === 0 || backup.has(`${folder}/moments/${pages.length}.json`))
    pages.push(await backup.json(`${folder}/moments/${pages.length}.json`))
  const checkpoints = pages.flat() as StoredCheckpoint[]
  return (transaction, id) =>
    Promise.all([
      transaction.objectStore('definitions').put(definitions, id),
      ...checkpoints.map((checkpoint, index) =>
        transaction.objectStore('moments').put(checkpoint, [id, index]),
      ),
    ])
}

/** Returns a function that restores one record, unless the store held the same at the start. */
async function restorerFor(
  store: StoreName,
  backup: Backup,
): Promise<(path: string) => Promise<Outcome>> {
  const present: Stored[] = await (await begin('readonly')).objectStore(store).getAll()
  // One that is not deleted comes last, and so wins over deleted duplicates.
  present.sort((one, other) => Number(!one.isDeleted) - Number(!other.isDeleted))
  const byContent = new Map(present.map((value) => [contentOf(store, value), value]))
  return async (path) => {
    const value: Stored = Object(await backup.json(path))
    const duplicate = byContent.get(contentOf(store, value))
    if (duplicate && (!duplicate.isDeleted || value.isDeleted)) return 'skipped'
    const writeParts =
      !duplicate && store === 'fights' && (await partsOfFight(backup, path.replace(/\/[^/]+$/, '')))
    return inTransaction(async (transaction): Promise<Outcome> => {
      const objectStore = transaction.objectStore(store)
      const deleted = duplicate && (await objectStore.get(duplicate.id))
      if (deleted) {
        await objectStore.put({
          ...deleted,
          isDeleted: false,
          revision: (deleted.revision ?? 0) + 1,
        })
        return 'broughtBack'
      }
      const wanted = /^\w+$/.test(value.id ?? '') ? `${value.id}` : newId()
      const isTaken = !!(await objectStore.getKey(wanted))
      const id = isTaken ? newId() : wanted
      await objectStore.add({ ...Object(value), id, revision: 1 })
      if (writeParts) await writeParts(transaction, id)
      return isTaken ? 'addedAsCopy' : 'added'
    })
  }
}

async function restorePicture(backup: Backup, path: string): Promise<void> {
  const picture = await backup.picture(path)
  await inTransaction(async (transaction) => {
    const pictures = transaction.objectStore('pictures')
    if (!(await pictures.getKey(picture.id))) await pictures.put(picture)
    await deleteUnusedPictures(transaction)
  })
}

/**
 * Adds to the library and replaces nothing. An unreadable entry is reported, and the rest are still
 * restored.
 */
export async function restore(file: Blob): Promise<Restored> {
  const backup = await Backup.open(file)
  const restored: Restored = { added: 0, addedAsCopy: 0, broughtBack: 0, skipped: 0, problems: [] }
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
          const message = `The rest was not restored: ${storageFailureText(error)}.`
          return { ...restored, problems: [...restored.problems, { where: '', message }] }
        }
        restored.problems.push(...error.problems)
      }
    }
  }
  return restored
}
