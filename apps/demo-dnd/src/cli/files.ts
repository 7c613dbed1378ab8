import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { type Encounter, parseEncounter } from '../formats/encounter/read.ts'
import { Refusal, refuse } from '../formats/refusal.ts'

const MOST_BYTES = 20 * 1024 * 1024

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'This is not UTF-8 text. Save it again with the encoding UTF-8.',
}

async function readText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES, highWaterMark: 1 << 20 }))
  if (bytes.length > MOST_BYTES) refuse('', 'The file is past the limit of 20 MB.')
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
}

/** Each problem names the file. */
export async function loadEncounter(path: string): Promise<Encounter> {
  try {
    return parseEncounter(await readText(path))
  } catch (error) {
    if (error instanceof Refusal) {
      throw new Refusal(
        error.problems.map(({ where, message }) => ({
          where: where ? `${path}, ${where}` : path,
          message,
        })),
      )
    }
    const { code = '', message } = error as NodeJS.ErrnoException
    return refuse(path, CAUSES[code] ?? message)
  }
}
