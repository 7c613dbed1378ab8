import { type BackupEntry, writeBackup } from './backup-archive.ts'
import { begin } from './database.ts'
import { checkpointRange } from './fights.ts'
import type { StoredCheckpoint } from './saved-fight.ts'

/** In characters, and well within the limit for an entry. */
const PAGE_LENGTH = 2_000_000

function pagesOf(checkpoints: readonly StoredCheckpoint[]): StoredCheckpoint[][] {
  const pages: StoredCheckpoint[][] = []
  let length = Number.POSITIVE_INFINITY
  for (const checkpoint of checkpoints) {
    if (length > PAGE_LENGTH) {
      pages.push([])
      length = 0
    }
    pages.at(-1)?.push(checkpoint)
    length += JSON.stringify(checkpoint).length
  }
  return pages
}

async function* fightEntries(id: string): AsyncGenerator<BackupEntry> {
  const transaction = await begin('readonly')
  const [summary, definitions, checkpoints] = await Promise.all([
    transaction.objectStore('fights').get(id),
    transaction.objectStore('definitions').get(id),
    transaction.objectStore('moments').getAll(checkpointRange(id)),
  ])
  if (!summary || summary.isUntouched) return
  const folder = `fights/${encodeURIComponent(id)}`
  yield { path: `${folder}/fight.json`, value: summary }
  yield { path: `${folder}/definitions.json`, value: definitions }
  for (const [index, page] of pagesOf(checkpoints).entries())
    yield { path: `${folder}/moments/${index}.json`, value: page }
}

/** One record at a time, each read in a transaction of its own. */
async function* libraryEntries(): AsyncGenerator<BackupEntry> {
  const idsIn = async (name: 'records' | 'fights' | 'pictures'): Promise<string[]> =>
    (await begin('readonly')).objectStore(name).getAllKeys()
  for (const id of await idsIn('records')) {
    const record = await (await begin('readonly')).objectStore('records').get(id)
    if (record)
      yield {
        path: `records/${encodeURIComponent(id)}.json`,
        value: { ...record, edits: undefined },
      }
  }
  for (const id of await idsIn('fights')) yield* fightEntries(id)
  for (const id of await idsIn('pictures')) {
    const picture = await (await begin('readonly')).objectStore('pictures').get(id)
    if (picture) yield picture
  }
}

/** The archive streams into a blob, which the browser may keep on disk. */
export async function backUp(): Promise<Blob> {
  const { readable, writable } = new TransformStream()
  const [archive] = await Promise.all([
    new Response(readable).blob(),
    writeBackup(libraryEntries(), writable),
  ])
  return archive
}
