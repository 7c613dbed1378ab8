import {
  MOST_MAP_BYTES,
  type Picture,
  pathOf,
  pictureOf,
} from '@encounter-lab/importers/maps/picture.ts'
import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { parseJson } from '@encounter-lab/lab/files/json.ts'
import { MOST_TEXT_BYTES, textOf } from '@encounter-lab/lab/files/text.ts'
import {
  checkUnpackedSize,
  DAMAGED,
  isArchive,
  MOST_ARCHIVE_BYTES,
} from '@encounter-lab/lab/files/zip.ts'
import {
  BlobReader,
  configure,
  type FileEntry,
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js'

// A backup is a zip archive of `records/ID.json`, `fights/ID/fight.json`, `fights/ID/definitions.json`,
// `fights/ID/moments/N.json` and `pictures/ID.TYPE`. Each N holds a list of checkpoints, or in version 1 one.

const BACKUP_VERSION = 2

const MANIFEST = 'backup.json'
const NO_BACKUP = 'This is not a backup of Encounter Lab. To open an encounter’s file, use Import.'

// It runs in a worker as it is.
configure({ useWebWorkers: false })

/** Records go in as they are stored, understood or not. */
export type BackupEntry = { readonly path: string; readonly value: unknown } | Picture

/** Asks for each entry only once the one before it is written. */
export async function writeBackup(
  entries: AsyncIterable<BackupEntry>,
  output: WritableStream,
): Promise<void> {
  const archive = new ZipWriter(output)
  await archive.add(MANIFEST, new TextReader(JSON.stringify({ version: BACKUP_VERSION })))
  for await (const entry of entries) {
    if ('path' in entry)
      await archive.add(entry.path, new TextReader(JSON.stringify(entry.value ?? null)))
    else await archive.add(pathOf(entry), new Uint8ArrayReader(entry.bytes), { level: 0 })
  }
  await archive.close()
}

/**
 * Unpacks an entry only when it is asked for. Each method throws a `InputError` that names the
 * entry.
 */
export class Backup {
  private readonly entries: ReadonlyMap<string, FileEntry>

  private constructor(entries: readonly FileEntry[]) {
    this.entries = new Map(entries.map((entry) => [entry.filename, entry]))
  }

  static async open(file: Blob): Promise<Backup> {
    if (file.size > MOST_ARCHIVE_BYTES)
      throwInputError('', 'This is past the limit of 2 GB for a backup.')
    if (!isArchive(new Uint8Array(await file.slice(0, 4).arrayBuffer())))
      throwInputError('', NO_BACKUP)
    const all = await new ZipReader(new BlobReader(file))
      .getEntries()
      .catch(() => throwInputError('', DAMAGED))
    checkUnpackedSize(
      all.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0),
      file.size,
    )
    const backup = new Backup(all.filter((entry) => !entry.directory))
    if (!backup.has(MANIFEST)) throwInputError('', NO_BACKUP)
    if (Object(await backup.json(MANIFEST)).version > BACKUP_VERSION)
      throwInputError('', 'This backup is from a newer Encounter Lab.')
    return backup
  }

  get paths(): string[] {
    return [...this.entries.keys()]
  }

  has(path: string): boolean {
    return this.entries.has(path)
  }

  json(path: string): Promise<unknown> {
    return this.read(path, MOST_TEXT_BYTES, (bytes) => parseJson(textOf(bytes)))
  }

  picture(path: string): Promise<Picture> {
    return this.read(path, MOST_MAP_BYTES, (bytes) => {
      const picture = pictureOf(bytes)
      return pathOf(picture) === path ? picture : throwInputError('', 'The picture is damaged.')
    })
  }

  private async read<Value>(
    path: string,
    limit: number,
    parse: (bytes: Uint8Array) => Value,
  ): Promise<Value> {
    const entry = this.entries.get(path) ?? throwInputError(path, 'This is missing.')
    if (entry.uncompressedSize > limit)
      throwInputError(path, `This is past the limit of ${limit / 1024 / 1024} MB.`)
    const bytes = await entry
      .getData(new Uint8ArrayWriter(), { checkSignature: true })
      .catch(() => throwInputError(path, DAMAGED))
    try {
      return parse(bytes)
    } catch (error) {
      return throwInputError(path, (error as Error).message)
    }
  }
}
