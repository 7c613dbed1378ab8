import { chequeredPng } from '@encounter-lab/testing/pictures.ts'
import { describe, expect, test } from 'vitest'
import { frameOf, gridOf } from './alignment.ts'
import { isPicture, MOST_MAP_BYTES, pictureOf } from './picture.ts'
import { readPicture } from './plain-picture.ts'
import { reframed, resized } from './reframe.ts'

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex')
// Headers alone, each of 300 × 200 pixels.
const FRAME = 'ffc0 0011 08 00c8 012c 03 011100 021100 031100'
const JPEG = hex(`ffd8 ffe0 0004 0000 ${FRAME}`)
const ROTATED = hex(
  `ffd8 ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000 ${FRAME}`,
)
const WEBP = hex('52494646 16000000 57454250 56503858 0a000000 00000000 2b0100 c70000')

function pngDeclaringSize(width, height) {
  const bytes = chequeredPng(1, 1)
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  return bytes
}

test.each([
  [chequeredPng(300, 200), 'png', 300, 200],
  [JPEG, 'jpg', 300, 200],
  [ROTATED, 'jpg', 200, 300],
  [WEBP, 'webp', 300, 200],
])('a picture’s size is the one that a browser shows (%#)', (bytes, type, width, height) => {
  expect(isPicture(bytes)).toBe(true)
  expect(pictureOf(bytes)).toMatchObject({ type, width, height })
})

test.each([
  [Buffer.from('<svg width="90" height="60"></svg>'), 'not a PNG, JPEG or WebP'],
  [Buffer.from('GIF89a\x10\0\x10\0\0\0\0'), 'not a PNG, JPEG or WebP'],
  [JPEG.subarray(0, 9), 'cut short'],
  [hex('ffd8 ffd9'), 'damaged'],
  [pngDeclaringSize(40_000, 40_000), '16,384'],
  [Buffer.concat([JPEG], MOST_MAP_BYTES + 1), '100 MB'],
])('a picture that can’t be used is refused with the reason (%#)', (bytes, words) => {
  expect(isPicture(bytes)).toBe(true)
  expect(() => readPicture(bytes, 'map.png')).toThrow(words)
})

// The first segment holds a thumbnail's end marker, and the samples a restart and an escaped 0xff.
const WHOLE_JPEG = hex(
  `ffd8 ffe2 0006 ffd8ffd9 ${FRAME} ffda 0008 01 0100 003f00 12ff0034 ffd0 56 ff ffd9`,
)

describe.each([
  ['png', chequeredPng(300, 200)],
  ['jpg', WHOLE_JPEG],
  ['webp', WEBP],
])('a %s', (type, whole) => {
  test('is refused wherever it is cut short', () => {
    for (let length = 12; length < whole.length; length++)
      expect(() => readPicture(whole.subarray(0, length), 'map')).toThrow('cut short')
  })

  test.each(['', 'and more'])('is taken whole, with "%s" after it', (more) => {
    const bytes = Buffer.concat([whole, Buffer.from(more)])
    expect(readPicture(bytes, 'map').picture).toMatchObject({ type, width: 300, height: 200 })
  })
})

test('a picture that was stored cut short can still be read back', () => {
  expect(pictureOf(chequeredPng(300, 200).subarray(0, 100))).toMatchObject({ width: 300 })
})

test('text is not taken for a picture, whatever it starts with', () => {
  const texts = ['BMX Bandit\nMedium humanoid', 'P1,Fighter,3', 'RIFFRAFF', '{}', '']
  expect(texts.filter((text) => isPicture(Buffer.from(text)))).toEqual([])
})

test.each([
  ['Crypt [22x30].png', 2420, 3300, [22, 30]],
  ['crypt_30X22_night.jpg', 2420, 3300, [22, 30]],
  ['Crypt 2420x3300 (11 × 15).png', 2420, 3300, [11, 15]],
  ['Crypt 110ppi.png', 2420, 3300, [22, 30]],
  ['Crypt 4x4.png', 3080, 4200, [22, 30]],
  ['Crypt.png', 1001, 501, [30, 15]],
  ['Strip.png', 9000, 3, [200, 1]],
])('the first guess for %s', (name, across, down, size) => {
  const { map, needsAlignment } = readPicture(pngDeclaringSize(across, down), name)
  expect([map.width, map.height, needsAlignment]).toEqual([...size, true])
})

test('a name that gives too many squares is refused', () => {
  expect(() => readPicture(pngDeclaringSize(6000, 2000), 'Realm 300x100.png')).toThrow('200 × 200')
})

const picture = pictureOf(pngDeclaringSize(1000, 600))

test('a square is on the map if its middle is on the picture', () => {
  const frame = frameOf(picture, { square: 100, x: 320, y: 70 })
  expect(frame).toMatchObject({ width: 10, height: 6, picture: { x: -0.2, y: 0.3, width: 10 } })
  expect(frameOf(picture, gridOf(picture, frame.picture))).toEqual(frame)
})

test('walls stay on the picture when the grid changes, and on the grid when the picture does', () => {
  const map = {
    ...frameOf(picture, { square: 100, x: 0, y: 0 }),
    walls: [[2, 1, 2, 3]],
    doors: [{ line: [2, 3, 2, 4], open: true }],
    start: [4, 4],
  }
  const grid = { square: 50, x: 10, y: 0 }
  expect(reframed(map, frameOf(picture, grid))).toMatchObject({
    width: 20,
    walls: [[3.8, 2, 3.8, 6]],
    doors: [{ line: [3.8, 6, 3.8, 8], open: true }],
    start: [8, 9],
  })
  expect(reframed(map, frameOf(pictureOf(JPEG), grid)).walls).toEqual(map.walls)
})

test('lamps stay on the picture too, and those that are cropped off go', () => {
  const lamps = [
    { at: [2.5, 1.5], bright: 20, dim: 20 },
    { at: [9.5, 1.5], bright: 5, dim: 5 },
  ]
  const map = { ...frameOf(picture, { square: 100, x: 0, y: 0 }), lamps }
  expect(reframed(map, frameOf(picture, { square: 50, x: 0, y: 0 })).lamps).toEqual([
    { at: [5, 3], bright: 20, dim: 20 },
    { at: [19, 3], bright: 5, dim: 5 },
  ])
  expect(resized(map, 6, 6).lamps).toEqual([lamps[0]])
})
