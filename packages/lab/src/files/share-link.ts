import { encounterText, parseDraft } from '../encounter/read.ts'
import type { EncounterFile } from '../encounter/schema.ts'
import { InputError, throwInputError } from './input-error.ts'
import { textOf } from './text.ts'

/** In characters. Chat and mail programs cut longer links. */
export const LONGEST_LINK = 8000

const MOST_UNPACKED_BYTES = 5 * 1024 * 1024

/** The encounter without its picture, deflated and in base64url. */
export async function packEncounter(file: EncounterFile): Promise<string> {
  const packed = new Blob([encounterText({ ...file, map: { ...file.map, picture: undefined } })])
    .stream()
    .pipeThrough(new CompressionStream('deflate'))
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
}

async function inflated(packed: string): Promise<Uint8Array> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (mark) =>
    mark.charCodeAt(0),
  )
  let length = 0
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length
      if (length <= MOST_UNPACKED_BYTES) output.enqueue(chunk)
      else output.terminate()
    },
  })
  const whole = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
  ).arrayBuffer()
  return length > MOST_UNPACKED_BYTES
    ? throwInputError('', 'The link unpacks to more than the limit of 5 MB.')
    : new Uint8Array(whole)
}

export async function unpackEncounter(packed: string): Promise<EncounterFile> {
  const bytes = await inflated(packed).catch((error) => {
    if (error instanceof InputError) throw error
    return throwInputError(
      '',
      'The link is damaged or cut short. Ask for it again, or for the encounter’s file.',
    )
  })
  return parseDraft(textOf(bytes))
}
