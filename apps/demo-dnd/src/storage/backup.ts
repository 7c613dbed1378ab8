import type { Backup } from '../formats/backup.ts'
import { database, newId, type Stored } from './database.ts'
import { holdPicture } from './pictures.ts'
import { allOrNothing, beginWriting, STORES } from './writing.ts'

export async function readAll(): Promise<Backup> {
  const transaction = (await database()).transaction(STORES)
  const entriesOf = async <Name extends (typeof STORES)[number]>(
    name: Name,
    pathOf: (key: string[]) => string,
  ): Promise<[string, unknown][]> => {
    const store = transaction.objectStore(name)
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()])
    return keys.map((key, at) => [
      pathOf([key].flat().map(encodeURIComponent as (part: unknown) => string)),
      values[at],
    ])
  }
  const parts = await Promise.all([
    entriesOf('records', ([id]) => `records/${id}`),
    entriesOf('fights', ([id]) => `fights/${id}/fight`),
    entriesOf('definitions', ([id]) => `fights/${id}/definitions`),
    entriesOf('moments', ([id, at]) => `fights/${id}/moments/${at}`),
  ])
  return {
    entries: new Map(parts.flat()),
    pictures: await transaction.objectStore('pictures').getAll(),
  }
}

function contentOf(value: unknown): string {
  return JSON.stringify({ ...Object(value), id: undefined, revision: undefined })
}

/** Adds to the library and replaces nothing: what is there already is skipped, and what has changed since comes in beside it. */
export async function restore({
  entries,
  pictures,
}: Backup): Promise<{ added: number; skipped: number }> {
  for (const picture of pictures) holdPicture(picture)
  const transaction = await beginWriting()
  const known: Stored[] = (
    await Promise.all([
      transaction.objectStore('records').getAll(),
      transaction.objectStore('fights').getAll(),
    ])
  ).flat()
  const contents = new Set(known.map(contentOf))
  const taken = new Set(known.map(({ id }) => id))
  const heads = [...entries].filter(([path]) =>
    /^(records\/[^/]+|fights\/[^/]+\/fight)$/.test(path),
  )
  const fresh = heads.filter(([, value]) => !contents.has(contentOf(value)))
  await allOrNothing(transaction, (keep) => {
    for (const [path, value] of fresh) {
      const [shelf, old = ''] = path.split('/')
      const id = taken.has(old) || !/^\w+$/.test(old) ? newId() : old
      keep(
        transaction
          .objectStore(shelf === 'records' ? 'records' : 'fights')
          .add({ ...Object(value), id, revision: 1 }),
      )
      if (shelf === 'records') continue
      keep(transaction.objectStore('definitions').put(entries.get(`fights/${old}/definitions`), id))
      for (let at = 0; entries.has(`fights/${old}/moments/${at}`); at++)
        keep(
          transaction
            .objectStore('moments')
            .put(entries.get(`fights/${old}/moments/${at}`) as never, [id, at]),
        )
    }
  })
  return { added: fresh.length, skipped: heads.length - fresh.length }
}
