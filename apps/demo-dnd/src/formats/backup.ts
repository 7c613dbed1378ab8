import { strToU8 } from 'fflate'
import { parseJson } from './json.ts'
import { MOST_MAP_BYTES, type Picture, pathOf, pictureOf } from './maps/picture.ts'
import { type Problem, Refusal, refuse } from './refusal.ts'
import { MOST_TEXT_BYTES, textOf } from './text.ts'
import { isArchive, unzip, zip } from './zip.ts'

const BACKUP_VERSION = 1

const MANIFEST = 'backup.json'
const NO_BACKUP = 'This is not a backup of Encounter Lab.'

export interface Backup {
  /** Records as they are stored, understood or not, by paths such as `records/a1` and `fights/b2/moments/0`. */
  readonly entries: ReadonlyMap<string, unknown>
  readonly pictures: readonly Picture[]
}

/** A zip archive with a JSON file for each record, and each picture as it came. */
export function packBackup({ entries, pictures }: Backup): Uint8Array<ArrayBuffer> {
  return zip(
    Object.fromEntries([
      [MANIFEST, strToU8(JSON.stringify({ version: BACKUP_VERSION }))],
      ...[...entries].map(([path, value]) => [
        `${path}.json`,
        strToU8(JSON.stringify(value ?? null)),
      ]),
      ...pictures.map((picture) => [pathOf(picture), [picture.bytes, { level: 0 }]]),
    ]),
  )
}

function limitOf(name: string): number | undefined {
  if (name.endsWith('.json')) return MOST_TEXT_BYTES
  return /^pictures\/\w/.test(name) ? MOST_MAP_BYTES : undefined
}

/** An entry that can't be read is reported, and the others are still returned. */
export function unpackBackup(archive: Uint8Array): { backup: Backup; problems: Problem[] } {
  if (!isArchive(archive)) refuse('', NO_BACKUP)
  const { files, problems } = unzip(archive, limitOf)
  const manifest = files.get(MANIFEST) ?? refuse('', NO_BACKUP)
  files.delete(MANIFEST)
  if (Object(parseJson(textOf(manifest))).version > BACKUP_VERSION)
    refuse('', 'This backup is from a newer Encounter Lab.')
  const entries = new Map<string, unknown>()
  const pictures: Picture[] = []
  for (const [name, bytes] of files) {
    try {
      if (name.endsWith('.json'))
        entries.set(name.slice(0, -'.json'.length), parseJson(textOf(bytes)))
      else {
        const picture = pictureOf(bytes)
        if (pathOf(picture) !== name) refuse('', 'The picture is damaged.')
        pictures.push(picture)
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problems.push({ where: name, message: error.message })
    }
  }
  return { backup: { entries, pictures }, problems }
}
