import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { type Encounter, parseEncounter } from '../formats/encounter/read.ts'
import { Refusal, refuse } from '../formats/refusal.ts'
import { MOST_TEXT_BYTES, textOf } from '../formats/text.ts'

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
}

async function readText(path: string): Promise<string> {
  return textOf(
    await buffer(createReadStream(path, { end: MOST_TEXT_BYTES, highWaterMark: 1 << 20 })),
  )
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
