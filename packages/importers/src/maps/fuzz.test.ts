import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { mapSchema } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError } from '@encounter-lab/lab/files/input-error.ts'
import { CELLAR } from '@encounter-lab/testing/pictures.ts'
import { Backup, writeBackup } from 'demo-dnd/storage/backup-archive.ts'
import seedrandom from 'seedrandom'
import { expect, test, vi } from 'vitest'
import { frameOf } from './alignment.ts'
import { packEncounterArchive, readEncounterArchive } from './archive.ts'
import { pathOf } from './picture.ts'
import { readPicture } from './plain-picture.ts'
import { reframed } from './reframe.ts'
import { readUniversalVtt } from './universal-vtt.ts'

vi.setConfig({ testTimeout: 60_000 })

const ROUNDS = 1000
const SIDES = { party: [{ monster: 'Guard' }], foes: [{ monster: 'Wolf' }] }
const ODDITIES = [null, undefined, '', '7', [], {}, [[]], true, 0, -1, 0.5, 1e-9, 1e6, 1e308, 21.5]
const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')

/** Each try ends in a result or a refusal, and both come about. */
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

function bent(value, below) {
  if (below(70) === 0) return ODDITIES[below(ODDITIES.length)]
  if (typeof value === 'number') return below(8) ? value : value + (below(400) - 200) / 16
  if (Array.isArray(value)) return value.map((item) => bent(item, below))
  if (typeof value !== 'object') return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, bent(item, below)]))
}

function scratched(whole, below, within = whole.length) {
  const bytes = whole.slice(0, below(5) ? undefined : below(whole.length))
  for (let left = below(4); left > 0; left--) bytes[below(within)] = [0, 255, below(256)][below(3)]
  return bytes
}

test('a Universal VTT file gives a map that can be kept and fought on, or is refused', async () => {
  await fuzz((below) => {
    const read = readUniversalVtt(bent(CELLAR, below), 'Cellar').map
    encounterOf({ ...SIDES, map: mapSchema.parse(read) })
  })
})

test('so does a picture, under any name and any grid', async () => {
  await fuzz((below) => {
    const read = readPicture(scratched(picture.bytes, below, 32), `${below(30)}x${below(30)}.png`)
    mapSchema.parse(read.map)
    const grid = { square: below(900) / 7, x: below(400) - 200, y: below(400) - 200 }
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
  await fuzz((below) => readEncounterArchive(scratched(archive, below)))
  await fuzz(async (below) => {
    const opened = await Backup.open(new Blob([scratched(new Uint8Array(backup), below)]))
    await opened.json('records/a.json')
    await opened.picture(pathOf(picture))
  })
})
