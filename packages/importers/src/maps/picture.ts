import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { grouped } from '@encounter-lab/lab/text/words.ts'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { type ImageMeta, imageMeta } from 'image-meta'
import { isTruncated } from './truncated.ts'

export const MOST_MAP_BYTES = 100 * 1024 * 1024
export const MAP_TOO_LARGE_TEXT = 'This is past the limit of 100 MB for a map.'

/** The most that browsers decode. It takes a gigabyte of memory. */
const MOST_PIXELS = 16_384 ** 2

/** SVG is left out on purpose: it can hold scripts and name other hosts. */
export const MEDIA_TYPES = { png: 'image/png', jpg: 'image/jpeg', webp: 'image/webp' } as const

export interface Picture {
  /** The SHA-256 of its bytes. */
  readonly id: string
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly type: keyof typeof MEDIA_TYPES
  /** In pixels, as it is shown. */
  readonly width: number
  readonly height: number
}

/** Where the samples of a JPEG start, at the latest, after its thumbnails and colour profile. */
const LONGEST_HEADER = 16 * 1024 * 1024

function headerOf(bytes: Uint8Array): ImageMeta | undefined {
  try {
    return imageMeta(bytes.subarray(0, LONGEST_HEADER))
  } catch {
    return undefined
  }
}

/** True of GIF, SVG and the like too, so that their error can say which formats are supported. */
export function isPicture(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 16))
  return /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|.{4}ftyp(avif|hei[cx])|<svg\b)/s.test(start)
}

export function pictureOf(bytes: Uint8Array): Picture {
  if (bytes.length > MOST_MAP_BYTES) throwInputError('', MAP_TOO_LARGE_TEXT)
  const { type = '', width = 0, height = 0, orientation = 1 } = headerOf(bytes) ?? {}
  if (!(type in MEDIA_TYPES && width > 0 && height > 0))
    throwInputError('', 'The picture is damaged, or is not a PNG, JPEG or WebP.')
  if (width * height > MOST_PIXELS)
    throwInputError(
      '',
      `The picture has ${grouped(width)} × ${grouped(height)} pixels, which is past the limit of 16,384 × 16,384. Export it smaller.`,
    )
  const isRotated = orientation >= 5
  return {
    id: bytesToHex(sha256(bytes)),
    // A copy, since a view would take all of its buffer along into storage.
    bytes: new Uint8Array(bytes),
    type: type as Picture['type'],
    width: isRotated ? height : width,
    height: isRotated ? width : height,
  }
}

/**
 * Also refuses a truncated file. For new pictures only: one that is already stored must still load.
 */
export function completePictureOf(bytes: Uint8Array): Picture {
  if (bytes.length <= MOST_MAP_BYTES && isTruncated(bytes))
    throwInputError(
      '',
      'The picture is cut short: the end of its file is missing. Download or export it again.',
    )
  return pictureOf(bytes)
}

/** The picture's path inside an archive. */
export function pathOf({ id, type }: Picture): string {
  return `pictures/${id}.${type}`
}
