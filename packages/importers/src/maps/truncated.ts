// Each format marks where its image ends. Decoders ignore any bytes after that.

/** Chunks of a length, a type, the data and a checksum, up to the one named IEND. */
function hasPngEnd(view: DataView): boolean {
  const IEND = 0x49454e44
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === IEND) return true
  return false
}

/** Segments are skipped by their lengths, since a thumbnail in one has an end marker of its own. */
function hasJpegEnd(bytes: Uint8Array): boolean {
  const END_OF_IMAGE = 0xd9
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0
    if (marker === END_OF_IMAGE) return true
    // The rest are padding, restarts, the start of the image, and 0xff among the samples.
    const hasLength = (marker >= 0xc0 && marker < 0xd0) || (marker > END_OF_IMAGE && marker < 0xff)
    if (hasLength) at += 1 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0)
  }
  return false
}

/** Whether a PNG, JPEG or WebP stops before its picture does. False for anything else. */
export function isTruncated(bytes: Uint8Array): boolean {
  const start = String.fromCharCode(...bytes.subarray(0, 12))
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (start.startsWith('\x89PNG')) return !hasPngEnd(view)
  if (start.startsWith('\xff\xd8\xff')) return !hasJpegEnd(bytes)
  return /^RIFF.{4}WEBP/s.test(start) && 8 + view.getUint32(4, true) > bytes.length
}
