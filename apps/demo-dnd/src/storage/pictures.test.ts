import 'fake-indexeddb/auto'
import { beforeEach, expect, test, vi } from 'vitest'
import { packBackup, unpackBackup } from '../formats/backup.ts'
import { readUniversalVtt } from '../formats/maps/universal-vtt.ts'
import { CELLAR } from '../testing/pictures.ts'

const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')
const MAP = { kind: 'map', name: 'Cellar', data: map }
const encounter = (on) => ({
  kind: 'encounter',
  name: 'Rats',
  data: { map: on, party: [], foes: [] },
})
const FIGHT = { version: 1, definitions: { map }, at: 0, moments: [{ logLength: 0 }], log: [] }

/** The same storage, with a memory of its own. */
async function newTab() {
  vi.resetModules()
  return {
    ...(await import('./backup.ts')),
    ...(await import('./bin.ts')),
    ...(await import('./database.ts')),
    ...(await import('./fights.ts')),
    ...(await import('./pictures.ts')),
    ...(await import('./records.ts')),
  }
}

let tab
const stored = async () => (await tab.database()).getAllKeys('pictures')
async function wipe() {
  const opened = await tab.database()
  await Promise.all([...opened.objectStoreNames].map((name) => opened.clear(name)))
}

beforeEach(async () => {
  tab = await newTab()
  await wipe()
  tab.holdPicture(picture)
})

test.each([0, 1, 2])(
  'a picture is stored once, until the last that uses it is gone',
  async (last) => {
    const users = [new tab.RecordSlot(), new tab.RecordSlot(), new tab.FightSlot()]
    expect(await stored()).toEqual([])
    for (const [at, thing] of [MAP, encounter(map), FIGHT].entries()) await users[at].save(thing)
    const other = await newTab()
    const remove = (at) => other.setDeleted(at === 2 ? 'fights' : 'records', users[at].id, true)
    for (const at of [0, 1, 2]) if (at !== last) await remove(at)
    await other.emptyBin()
    await remove(last)
    expect(await stored()).toEqual([picture.id])
    await other.emptyBin()
    expect(await stored()).toEqual([])
  },
)

test('an edit that drops a picture frees it, and its undo stores it again', async () => {
  const slot = new tab.RecordSlot()
  await slot.save(encounter(map))
  await slot.save(encounter({}))
  expect(await stored()).toEqual([])
  await slot.save(encounter(map))
  expect(await (await newTab()).loadPicture(picture.id)).toEqual(picture)
})

test('a tab keeps its picture though another removes all that used it', async () => {
  const slot = new tab.RecordSlot()
  await slot.save(MAP)
  const other = await newTab()
  await other.loadPicture(picture.id)
  await tab.setDeleted('records', slot.id, true)
  await tab.emptyBin()
  await other.addRecords([encounter(map)])
  expect(await stored()).toEqual([picture.id])
})

test('if there is no room for the picture, the map is not saved without it', async () => {
  const { put } = IDBObjectStore.prototype
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'pictures') throw new DOMException('', 'QuotaExceededError')
    return put.apply(this, args)
  })
  await expect(tab.addRecords([MAP])).rejects.toMatchObject({ name: 'QuotaExceededError' })
  full.mockRestore()
  expect(await tab.listRecords()).toEqual([])
})

test('a backup carries pictures, and mends a map that has lost its own', async () => {
  await tab.addRecords([MAP])
  const archive = packBackup(await tab.readAll())
  await (await tab.database()).clear('pictures')
  const other = await newTab()
  expect(await other.loadPicture(picture.id)).toBeUndefined()
  expect(await other.restore(unpackBackup(archive).backup)).toEqual({ added: 0, skipped: 1 })
  expect(await (await newTab()).loadPicture(picture.id)).toEqual(picture)
})
