import { Unzip, UnzipInflate, unzipSync, type Zippable, zipSync } from 'fflate'
import { InputError, type Problem, throwInputError } from './input-error.ts'

const MB = 1024 * 1024

export const MOST_ARCHIVE_BYTES = 2000 * MB

/** What a real archive unpacks to stays far below this many times its size, once it is past `SMALL`. */
const MOST_GROWTH = 100
const SMALL = 50 * MB

/** Deflated data grows about a thousandfold at most, so a size that lies is caught within 16 MB. */
const SIP = 16 * 1024

export const DAMAGED = 'The archive is damaged or cut short.'

export function isArchive(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte)
}

export function zip(files: Zippable): Uint8Array<ArrayBuffer> {
  return zipSync(files, { level: 3 }) as Uint8Array<ArrayBuffer>
}

function guarded<Value>(read: () => Value): Value {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) throw error
    return throwInputError('', DAMAGED)
  }
}

/** The size that the archive claims for each entry. Nothing is unpacked. */
export function entriesOf(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  guarded(() =>
    unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) }),
  )
  return sizes
}

export function checkUnpackedSize(total: number, packed: number): void {
  if (total > MOST_ARCHIVE_BYTES)
    throwInputError('', 'The archive unpacks to more than the limit of 2 GB.')
  if (total > SMALL && total > MOST_GROWTH * packed)
    throwInputError(
      '',
      `The archive unpacks to more than the limit of ${MOST_GROWTH} times its size.`,
    )
}

/** `limitOf` gives the most bytes that an entry may have, or nothing for one that is not wanted. */
export function unzip(
  archive: Uint8Array,
  limitOf: (name: string) => number | undefined,
): { files: Map<string, Uint8Array<ArrayBuffer>>; problems: Problem[] } {
  const problems: Problem[] = []
  const wanted = new Map<string, number>()
  for (const [name, size] of entriesOf(archive)) {
    const limit = limitOf(name)
    if (limit === undefined) continue
    if (size > limit)
      problems.push({ where: name, message: `This is past the limit of ${limit / MB} MB.` })
    else wanted.set(name, size)
  }
  checkUnpackedSize(
    [...wanted.values()].reduce((sum, size) => sum + size, 0),
    archive.length,
  )

  const files = new Map<string, Uint8Array<ArrayBuffer>>()
  // A stream, since unpacking in one call would run through all of an entry that lies about its size.
  const stream = new Unzip((entry) => {
    const size = wanted.get(entry.name)
    if (size === undefined || files.has(entry.name)) return
    const bytes = new Uint8Array(size)
    let filled = 0
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error
      if (filled + chunk.length > size)
        throwInputError(entry.name, 'This unpacks to more than the archive says it holds.')
      bytes.set(chunk, filled)
      filled += chunk.length
      if (isLast && filled < size) throwInputError('', DAMAGED)
      if (isLast) files.set(entry.name, bytes)
    }
    entry.start()
  })
  stream.register(UnzipInflate)
  guarded(() => {
    for (let at = 0; at < archive.length && files.size < wanted.size; at += SIP)
      stream.push(archive.subarray(at, at + SIP), at + SIP >= archive.length)
  })
  return files.size < wanted.size ? throwInputError('', DAMAGED) : { files, problems }
}
