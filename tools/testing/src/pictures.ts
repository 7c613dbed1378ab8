import { crc32, deflateSync } from 'node:zlib'

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  const whole = Buffer.alloc(body.length + 8)
  whole.writeUInt32BE(data.length)
  body.copy(whole, 4)
  whole.writeUInt32BE(crc32(body), body.length + 4)
  return whole
}

/** A chequerboard in two greys, with squares of this many pixels. */
export function chequeredPng(width: number, height: number, square = 10): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  // Each row starts with the number of its filter.
  const rows = Buffer.alloc((width + 1) * height).map((_, at) => {
    const [x, y] = [(at % (width + 1)) - 1, Math.floor(at / (width + 1))]
    if (x < 0) return 0
    return (Math.floor(x / square) + Math.floor(y / square)) % 2 ? 90 : 160
  })
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

/** Points of a Universal VTT file, from x, y, x, y and so on. */
export function points(...numbers: number[]): { x?: number; y?: number }[] {
  return numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }))
}

/** 12 × 8 squares cut from a larger drawing at (20, 10), parted by a wall with a door in it. */
export const CELLAR = {
  format: 0.3,
  resolution: { map_origin: { x: 20, y: 10 }, map_size: { x: 12, y: 8 }, pixels_per_grid: 10 },
  line_of_sight: [points(28, 0, 28, 13), points(28, 14, 28, 18, 28, 18), points(0, 0, 5, 0, 5, 5)],
  objects_line_of_sight: [points(22.25, 11.25, 22.75, 11.25)],
  portals: [
    { bounds: points(28, 13, 28, 14), closed: true },
    { bounds: points(2, 0, 3, 0), closed: true },
  ],
  environment: { baked_lighting: true, ambient_light: 'ffffffff' },
  lights: [],
  image: chequeredPng(120, 80).toString('base64'),
}
