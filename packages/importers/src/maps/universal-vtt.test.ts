import { createHash } from 'node:crypto'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { CELLAR, chequeredPng, points } from '@encounter-lab/testing/pictures.ts'
import { expect, test } from 'vitest'
import { isUniversalVtt, readUniversalVtt } from './universal-vtt.ts'

const read = (change = {}) => readUniversalVtt({ ...CELLAR, ...change }, 'maps/The_cellar.dd2vtt')
const sized = (x, y, origin = { x: 0, y: 0 }) => ({
  resolution: { map_origin: origin, map_size: { x, y } },
  line_of_sight: [],
  objects_line_of_sight: [],
  portals: [],
})
const box = (x0, y0, x1, y1) => points(x0, y0, x1, y0, x1, y1, x0, y1, x0, y0)

test('walls and doors are moved by the origin and cut to the picture, and the rest is counted', () => {
  const { name, map, picture, notes } = read()
  const id = createHash('sha256').update(chequeredPng(120, 80)).digest('hex')
  expect([name, picture.id, picture.width, picture.height]).toEqual(['The cellar', id, 120, 80])
  expect(map).toMatchObject({
    width: 12,
    height: 8,
    light: 'bright',
    walls: [
      [8, 0, 8, 3],
      [8, 4, 8, 8],
      [2.25, 1.25, 2.75, 1.25],
    ],
    doors: [{ line: [8, 3, 8, 4], open: false }],
    picture: { id, x: 0, y: 0, width: 12, height: 8 },
  })
  expect(notes).toEqual([
    'Left out, as outside the picture: 2 of 5 wall segments.',
    'Left out, as outside the picture: 1 of 2 doors.',
  ])
})

test('a slanting wall keeps its slope, and one along the edge stays', () => {
  const line_of_sight = [points(-2, 0, 14, 8), points(0, 8, 12, 8), points(-1, 1, 1, -1)]
  expect(read({ ...sized(12, 8), line_of_sight }).map.walls).toEqual([
    [0, 1, 12, 7],
    [0, 8, 12, 8],
  ])
})

test('a picture that is cut across squares keeps the maker’s grid', () => {
  const { map } = read({
    ...sized(12.6, 8.4, { x: 2.25, y: 3.75 }),
    line_of_sight: [points(5, 5, 5, 7)],
  })
  expect(map).toMatchObject({
    width: 13,
    height: 8,
    walls: [[3, 1, 3, 3]],
    picture: { x: 0.25, y: -0.25, width: 12.6, height: 8.4 },
  })
})

test('a portal that lets light through is an open door, with a warning about windows', () => {
  const { map, notes } = read({ portals: [{ bounds: points(28, 13, 28, 14), closed: false }] })
  expect([map.doors[0].open, notes.at(-1)]).toEqual([true, expect.stringContaining('window')])
})

test.each([
  ['ffffffff', [], 'bright'],
  ['ff606070', [], 'dim'],
  ['FF101018', [], 'dark'],
  ['ff101018', [{ position: { x: 22, y: 12 }, range: 4 }], 'dark'],
  [null, [], undefined],
])('the ambient light %s with the lights %j is %s', (ambient_light, lights, light) => {
  expect(read({ environment: { ambient_light }, lights }).map.light).toBe(light)
})

test('lights become lamps that are bright for half their range, and the rest are counted', () => {
  const lights = [
    { position: { x: 4.5, y: 5.25 }, range: 8 },
    { position: { x: 3, y: 4 }, range: 1e9 },
    { position: { x: 1, y: 4 }, range: 8 },
    { range: 4 },
  ]
  const { map, notes } = read({ ...sized(12, 8, { x: 2, y: 3 }), lights })
  expect(
    encounterOf({ map, party: [{ monster: 'Wolf' }], foes: [{ monster: 'Wolf' }] }).setup.map.lamps,
  ).toEqual([
    { at: [2.5, 2.25], bright: 20, dim: 20 },
    { at: [1, 1], bright: 500, dim: 500 },
  ])
  expect(notes).toEqual([
    'Left out, as without a place or a range: 1 of 4 lights.',
    'Left out, as outside the picture: 1 of 4 lights.',
  ])
})

test('lights past the limit are left out with a note', () => {
  const lights = Array(1002).fill({ position: { x: 1, y: 1 }, range: 2 })
  const { map, notes } = read({ ...sized(12, 8), lights })
  expect([map.lamps.length, notes]).toEqual([
    1000,
    [expect.stringContaining('limit of 1,000: 2 of')],
  ])
})

test.each([
  [undefined, 'holds no picture'],
  ['%%%', 'damaged'],
  [btoa('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="6"/>'), 'not a PNG'],
])('the walls load without a usable picture (%s)', (image, cause) => {
  const { map, picture, notes } = read({ image })
  expect([map.walls.length, map.picture, picture]).toEqual([3, undefined, undefined])
  expect(notes.at(-1)).toContain(cause)
})

test('a data URL is read, and a picture of another shape gets a note', () => {
  expect(read({ image: `data:image/png;base64,${CELLAR.image}` })).toEqual(read())
  expect(read(sized(12, 12)).notes).toEqual([expect.stringContaining('stretched')])
})

test.each([
  [sized(201, 8), '200 × 200 map'],
  [sized(0, 8), 'resolution.map_size.x'],
  [{ image: 'A'.repeat(100 * 2 ** 20 + 1) }, '100 MB'],
  [{ line_of_sight: [Array(200_001)] }, '200,000 points'],
  [{ line_of_sight: Array(20_001).fill(points(21, 11, 22, 11)) }, 'limit of 20,000'],
  [{ portals: Array(1001).fill(CELLAR.portals[0]) }, 'limit of 1,000'],
  [{ line_of_sight: [Array(199_000).fill({ x: 1 })] }, 'line_of_sight[0][0].y'],
  [{ portals: Array(199_000).fill({}) }, 'portals[0].bounds'],
])('what can’t be used is refused with the reason (%#)', (change, words) => {
  expect(() => read(change)).toThrow(words)
})

test('other JSON is not taken for a map', () => {
  const others = [null, 7, [], { resolution: 'high' }, { party: [], foes: [] }]
  expect([CELLAR, ...others].filter(isUniversalVtt)).toEqual([CELLAR])
})

const isInside = ([x, y]) => x >= 10 && x < 20 && y >= 12 && y < 20

test.each([
  ['a sealed room', { line_of_sight: [box(10, 12, 20, 20)] }, true],
  [
    'a room with a door to the outside',
    {
      line_of_sight: [points(10, 15, 10, 12, 20, 12, 20, 20, 10, 20, 10, 16)],
      portals: [{ bounds: points(10, 15, 10, 16), closed: true }],
    },
    true,
  ],
  ['a great rock', { objects_line_of_sight: [box(10, 12, 20, 20)] }, false],
])('the fight starts inside %s: %#', (_, drawn, inside) => {
  const { map } = read({ ...sized(26, 26), ...drawn })
  expect(isInside(map.start)).toBe(inside)
  const sides = { party: [{ monster: 'Guard' }], foes: [{ monster: 'Wolf' }] }
  expect(encounterOf({ map, ...sides }).caveats).toEqual([])
})

test('on open ground with one small building, the fight starts outside', () => {
  const { start } = read({ ...sized(60, 60), line_of_sight: [box(10, 12, 20, 20)] }).map
  expect(isInside(start)).toBe(false)
})

test('a picture that is cut short is left out with a note, and the walls are kept', () => {
  const { picture, map, notes } = readUniversalVtt(
    { ...CELLAR, image: CELLAR.image.slice(0, 100) },
    'Cellar.uvtt',
  )
  expect([picture, map.walls.length > 0]).toEqual([undefined, true])
  expect(notes.at(-1)).toMatch(/cut short.*drawn plainly/)
})
