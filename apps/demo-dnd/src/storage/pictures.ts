import type { Picture } from '@encounter-lab/importers/maps/picture.ts'
import { begin, type Transaction } from './database.ts'

/**
 * Every picture that this tab has loaded. Storage keeps only those that something stored refers to, so
 * an undo, or a save after another tab has deleted the original, puts a picture back from here.
 */
const cache = new Map<string, Picture>()

/** From now on the picture can be shown, and it is stored with the first save that refers to it. */
export function cachePicture(picture: Picture): void {
  cache.set(picture.id, picture)
}

export function cachedPicture(id: string): Picture | undefined {
  return cache.get(id)
}

/** Nothing, if this browser lacks it or allows no storage. */
export async function loadPicture(id: string): Promise<Picture | undefined> {
  if (!cache.has(id)) {
    const stored = await begin('readonly')
      .then((transaction) => transaction.objectStore('pictures').get(id))
      .catch(() => undefined)
    if (stored && !cache.has(id)) cachePicture(stored)
  }
  return cache.get(id)
}

/** The ids of the pictures that records and fights refer to, deleted ones included. */
async function picturesInUse(transaction: Transaction): Promise<Set<string>> {
  const records = transaction.objectStore('records')
  const ids = new Set<string>()
  for (const index of [
    records.index('mapPicture'),
    records.index('encounterPicture'),
    records.index('editedPictures'),
    transaction.objectStore('definitions').index('picture'),
  ]) {
    let cursor = await index.openKeyCursor(null, 'nextunique')
    for (; cursor; cursor = await cursor.continue()) ids.add(cursor.key)
  }
  return ids
}

export async function storeCachedPictures(transaction: Transaction): Promise<void> {
  if (cache.size === 0) return
  const pictures = transaction.objectStore('pictures')
  for (const id of await picturesInUse(transaction)) {
    const picture = cache.get(id)
    if (picture && !(await pictures.getKey(id))) await pictures.put(picture)
  }
}

export async function deleteUnusedPictures(transaction: Transaction): Promise<void> {
  const pictures = transaction.objectStore('pictures')
  const stored = await pictures.getAllKeys()
  if (stored.length === 0) return
  const used = await picturesInUse(transaction)
  for (const id of stored) if (!used.has(id)) await pictures.delete(id)
}
