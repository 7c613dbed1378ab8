import { strToU8, unzipSync, zipSync } from 'fflate'
import { parseJson } from './json.ts'
import { type Problem, Refusal, refuse } from './refusal.ts'
import { MOST_TEXT_BYTES, textOf } from './text.ts'

export const BACKUP_VERSION = 1

const MANIFEST = 'backup.json'
const NO_BACKUP = 'This is not a backup of Encounter Lab, or it is cut short.'

/** Records as they are stored, understood or not, by paths such as `records/a1` and `fights/b2/moments/0`. */
export type Backup = ReadonlyMap<string, unknown>

/** A zip archive with a JSON file for each record. */
export function packBackup(backup: Backup): Uint8Array<ArrayBuffer> {
  const files = [...backup].map(([path, value]) => [
    `${path}.json`,
    strToU8(JSON.stringify(value ?? null)),
  ])
  return zipSync(
    {
      [MANIFEST]: strToU8(JSON.stringify({ version: BACKUP_VERSION })),
      ...Object.fromEntries(files),
    },
    { level: 3 },
  ) as Uint8Array<ArrayBuffer>
}

/** An entry that can't be read is reported, and the others are still returned. */
export function unpackBackup(archive: Uint8Array): { backup: Backup; problems: Problem[] } {
  const problems: Problem[] = []
  let files: Record<string, Uint8Array>
  try {
    files = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (originalSize > MOST_TEXT_BYTES)
          problems.push({ where: name, message: 'This is past the limit of 20 MB.' })
        return name.endsWith('.json') && originalSize <= MOST_TEXT_BYTES
      },
    })
  } catch {
    return refuse('', NO_BACKUP)
  }
  const { [MANIFEST]: manifest = refuse('', NO_BACKUP), ...entries } = files
  if (Object(parseJson(textOf(manifest))).version > BACKUP_VERSION)
    refuse('', 'This backup is from a newer Encounter Lab.')
  const backup = new Map<string, unknown>()
  for (const [name, bytes] of Object.entries(entries)) {
    try {
      backup.set(name.slice(0, -'.json'.length), parseJson(textOf(bytes)))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problems.push({ where: name, message: error.message })
    }
  }
  return { backup, problems }
}
