import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import {
  isArchive,
  MOST_ENCOUNTER_ARCHIVE_BYTES,
  readEncounterArchive,
} from '@encounter-lab/importers/maps/archive.ts'
import { type Encounter, encounterOf, parseEncounter } from '@encounter-lab/lab/encounter/read.ts'
import { InputError, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { textOf } from '@encounter-lab/lab/files/text.ts'

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
}

/** Each problem names the file. It is read no further than any limit goes. */
export async function fromFile<Value>(
  path: string,
  read: (bytes: Uint8Array) => Value,
): Promise<Value> {
  try {
    return read(
      await buffer(
        createReadStream(path, { end: MOST_ENCOUNTER_ARCHIVE_BYTES, highWaterMark: 1 << 20 }),
      ),
    )
  } catch (error) {
    if (error instanceof InputError) throw error.at(path)
    const { code = '', message } = error as NodeJS.ErrnoException
    return throwInputError(path, CAUSES[code] ?? message)
  }
}

export function loadEncounter(path: string): Promise<Encounter> {
  return fromFile(path, (bytes) =>
    isArchive(bytes)
      ? encounterOf(readEncounterArchive(bytes).file)
      : parseEncounter(textOf(bytes)),
  )
}
