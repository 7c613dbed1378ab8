import { throwInputError } from './input-error.ts'

export const MOST_TEXT_BYTES = 20 * 1024 * 1024

/** One byte past the limit is enough to have read. */
export function checkTextSize(bytes: Uint8Array, most: number): void {
  if (bytes.length > most)
    throwInputError('', `The file is past the limit of ${most / 1024 / 1024} MB.`)
}

export function textOf(bytes: Uint8Array, most = MOST_TEXT_BYTES): string {
  checkTextSize(bytes, most)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return throwInputError('', 'This is not UTF-8 text. Save it again with the encoding UTF-8.')
  }
}
