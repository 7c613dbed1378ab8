import { encounterText, parseDraft } from '@encounter-lab/lab/encounter/read.ts'
import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { MOST_TEXT_BYTES, textOf } from '@encounter-lab/lab/files/text.ts'
import { entriesOf, unzip, zip } from '@encounter-lab/lab/files/zip.ts'
import { strToU8 } from 'fflate'
import { MEDIA_TYPES, MOST_MAP_BYTES, type Picture, pathOf, pictureOf } from './picture.ts'

export { isArchive } from '@encounter-lab/lab/files/zip.ts'

const ENCOUNTER = 'encounter.json'

/** Room for both entries at their limits, and for the archive's own records. */
export const MOST_ENCOUNTER_ARCHIVE_BYTES = MOST_MAP_BYTES + MOST_TEXT_BYTES + 1024 * 1024

export function packEncounterArchive(
  file: EncounterFile,
  picture: Picture,
): Uint8Array<ArrayBuffer> {
  return zip({
    [ENCOUNTER]: strToU8(encounterText(file)),
    [pathOf(picture)]: [picture.bytes, { level: 0 }],
  })
}

function entryOf(archive: Uint8Array, path: string, limit: number): Uint8Array {
  const { files, problems } = unzip(archive, (name) => (name === path ? limit : undefined))
  const bytes = files.get(path)
  if (!bytes) throw new InputError(problems)
  return bytes
}

/** An archive that was unpacked and packed again may have all of it in a folder. */
export function readEncounterArchive(archive: Uint8Array): {
  file: EncounterFile
  pictures: Picture[]
} {
  if (archive.length > MOST_ENCOUNTER_ARCHIVE_BYTES)
    throwInputError('', 'This is past the limits of 20 MB for an encounter and 100 MB for its map.')
  const paths = [...entriesOf(archive).keys()]
  // The shortest path is the one nearest the top, and not a copy in some folder.
  paths.sort((one, other) => one.length - other.length)
  const pathTo = (...names: string[]): string | undefined =>
    paths.find((path) => names.includes(path.split(/[\\/]/).at(-1) ?? ''))
  if (pathTo('backup.json')) throwInputError('', 'This is a backup. Use Restore, in the Library.')
  const path = pathTo(ENCOUNTER) ?? throwInputError('', `The archive holds no ${ENCOUNTER}.`)
  const file = parseDraft(textOf(entryOf(archive, path, MOST_TEXT_BYTES)))
  const placement = file.map.picture
  const picturePath =
    placement && pathTo(...Object.keys(MEDIA_TYPES).map((type) => `${placement.id}.${type}`))
  if (!picturePath) return { file, pictures: [] }
  const picture = pictureOf(entryOf(archive, picturePath, MOST_MAP_BYTES))
  // If the picture was edited inside the archive, its hash no longer matches its file name.
  const map = { ...file.map, picture: { ...placement, id: picture.id } }
  return { file: { ...file, map }, pictures: [picture] }
}
