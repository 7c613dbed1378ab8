import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { mapSchema } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError } from '@encounter-lab/lab/files/input-error.ts'
import { CELLAR } from '@encounter-lab/testing/pictures.ts'
import { Backup, writeBackup } from 'demo-dnd/storage/backup-archive.ts'
import seedrandom from 'seedrandom'
import { expect, test } from 'vitest'
import { frameOf } from './alignment.ts'
import { packEncounterArchive, readEncounterArchive } from './archive.ts'
import { pathOf } from './picture.ts'
import { readPicture } from './plain-picture.ts'
import { reframed } from './reframe.ts'
import { readUniversalVtt } from './universal-vtt.ts'

const ROUNDS = 1000
const SIDES = { party: [{ monster: 'Guard' }], foes: [{ monster: 'Wolf' }] }
const ODD_VALUES = [
  null,
  undefined,
  '',
  '7',
  [],
  {},
  [[]],
  true,
  0,
  -1,
  0.5,
  1e-9,
  1e6,
  1e308,
  21.5,
]
const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')

/** Each attempt must succeed or throw an `InputError`, and both outcomes must occur. */
async function fuzz(attempt) {
  const outcomes = new Set()
  for (let seed = 0; seed < ROUNDS; seed++) {
    const random = seedrandom.alea(`${seed}`)
    try {
      await attempt((count) => Math.floor(random() * count))
      outcomes.add('read')
    } catch (error) {
      if (!(error instanceof InputError)) throw new Error(`Seed ${seed}`, { cause: error })
      outcomes.add('refused')
    }
  }
  expect([...outcomes].sort()).toEqual(['read', 'refused'])
}

function withRandomValues(value, randomBelow) {
  if (randomBelow(70) === 0) return ODD_VALUES[randomBelow(ODD_VALUES.length)]
  if (typeof value === 'number')
    return randomBelow(8) ? value : value + (randomBelow(400) - 200) / 16
  if (Array.isArray(value)) return value.map((item) => withRandomValues(item, randomBelow))
  if (typeof value !== 'object') return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withRandomValues(item, randomBelow)]),
  )
}

function withCorruptBytes(whole, randomBelow, within = whole.length) {
  const bytes = whole.slice(0, randomBelow(5) ? undefined : randomBelow(whole.length))
  for (let left = randomBelow(4); left > 0; left--)
    bytes[randomBelow(within)] = [0, 255, randomBelow(256)][randomBelow(3)]
  return bytes
}

test('a Universal VTT file gives a map that can be kept and fought on, or is refused', async () => {
  await fuzz((randomBelow) => {
    const read = readUniversalVtt(withRandomValues(CELLAR, randomBelow), 'Cellar').map
    encounterOf({ ...SIDES, map: mapSchema.parse(read) })
  })
})

test('a corrupt picture gives a valid map or is refused, with any name and any grid', async () => {
  await fuzz((randomBelow) => {
    const read = readPicture(
      withCorruptBytes(picture.bytes, randomBelow, 32),
      `${randomBelow(30)}x${randomBelow(30)}.png`,
    )
    mapSchema.parse(read.map)
    const grid = {
      square: randomBelow(900) / 7,
      x: randomBelow(400) - 200,
      y: randomBelow(400) - 200,
    }
    mapSchema.parse(reframed(map, frameOf(read.picture, grid)))
  })
})

test('a damaged archive or backup is read or refused', async () => {
  const archive = packEncounterArchive(encounterOf({ ...SIDES, map }).file, picture)
  const { readable, writable } = new TransformStream()
  const [backup] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writeBackup([{ path: 'records/a.json', value: map }, picture], writable),
  ])
  await fuzz((randomBelow) => readEncounterArchive(withCorruptBytes(archive, randomBelow)))
  await fuzz(async (randomBelow) => {
    const opened = await Backup.open(
      new Blob([withCorruptBytes(new Uint8Array(backup), randomBelow)]),
    )
    await opened.json('records/a.json')
    await opened.picture(pathOf(picture))
  })
})
