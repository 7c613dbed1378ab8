import type { Picture } from '../formats/maps/picture.ts'
import { database } from './database.ts'
import type { Writing } from './writing.ts'

/**
 * Every picture that this tab has met. Storage keeps only those that something stored refers to, so
 * an undo, or a save after another tab has deleted the original, puts a picture back from here.
 */
const held = new Map<string, Picture>()

/** From now on the picture can be shown, and it is stored with the first save that refers to it. */
export function holdPicture(picture: Picture): void {
  held.set(picture.id, picture)
}

export function heldPicture(id: string): Picture | undefined {
  return held.get(id)
}

/** Nothing, if this browser lacks it or allows no storage. */
export async function loadPicture(id: string): Promise<Picture | undefined> {
  if (!held.has(id)) {
    const stored = await database()
      .then((opened) => opened.get('pictures', id))
      .catch(() => undefined)
    if (stored && !held.has(id)) holdPicture(stored)
  }
  return held.get(id)
}

/** Makes the stored pictures those that records and fights refer to, deleted ones included. */
export async function settlePictures(transaction: Writing): Promise<void> {
  const records = transaction.objectStore('records')
  const pictures = transaction.objectStore('pictures')
  const wanted = new Set<string>()
  for (const index of [
    records.index('mapPicture'),
    records.index('encounterPicture'),
    transaction.objectStore('definitions').index('picture'),
  ]) {
    let cursor = await index.openKeyCursor(null, 'nextunique')
    for (; cursor; cursor = await cursor.continue()) wanted.add(cursor.key)
  }
  for (const id of await pictures.getAllKeys()) if (!wanted.delete(id)) await pictures.delete(id)
  for (const id of wanted) {
    const picture = held.get(id)
    if (picture) await pictures.put(picture)
  }
}
