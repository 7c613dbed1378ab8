import 'fake-indexeddb/auto'
import { readUniversalVtt } from '@encounter-lab/importers/maps/universal-vtt.ts'
import { CELLAR } from '@encounter-lab/testing/pictures.ts'
import { beforeEach, expect, test } from 'vitest'
import { fillStorage, newProfile, newTab, written } from '../testing/tabs.ts'

const { map, picture } = readUniversalVtt(CELLAR, 'Cellar')
const MAP = { kind: 'map', name: 'Cellar', data: map }
const encounter = (on) => ({
  kind: 'encounter',
  name: 'Rats',
  data: { name: 'Rats', map: on, party: [], foes: [] },
})
const FIGHT = { version: 1, definitions: { map }, at: 0, checkpoints: [{ logLength: 0 }], log: [] }

let tab
const stored = async () => (await tab.begin('readonly')).objectStore('pictures').getAllKeys()

beforeEach(async () => {
  newProfile()
  tab = await newTab()
  tab.cachePicture(picture)
})

test.each([0, 1, 2])(
  'a picture is stored once, until the last that uses it is gone',
  async (last) => {
    expect(await stored()).toEqual([])
    const ids = [tab.addItem(MAP), tab.addItem(encounter(map)), 'fight']
    tab.fights.save('fight', FIGHT)
    await written(tab)
    const other = await newTab()
    const collectionOf = (at) => (at === 2 ? other.fights : other.records)
    for (const at of [0, 1, 2]) if (at !== last) await collectionOf(at).remove([ids[at]])
    await collectionOf(last).update(ids[last], { isDeleted: true })
    expect(await stored()).toEqual([picture.id])
    await collectionOf(last).remove([ids[last]])
    expect(await stored()).toEqual([])
  },
)

test('a picture that an edit has dropped is there for its Undo, after a reload too', async () => {
  const id = tab.addItem(encounter(map))
  tab.changeItem(id, encounter(map), encounter({}))
  await written(tab)
  expect(await (await newTab()).loadPicture(picture.id)).toEqual(picture)
})

test('a tab keeps its picture though another removes all that used it', async () => {
  const id = tab.addItem(MAP)
  await written(tab)
  const other = await newTab()
  await other.loadPicture(picture.id)
  await tab.records.remove([id])
  other.addItem(encounter(map))
  await written(other)
  expect(await stored()).toEqual([picture.id])
})

test('if there is no room for the picture, the map is not saved without it', async () => {
  fillStorage('pictures')
  const id = tab.addItem(MAP)
  await written(tab)
  expect([tab.records.saveStateOf(id), (await newTab()).records.all()]).toEqual(['failed', []])
})

test('a backup carries pictures, and restores one that a map has lost', async () => {
  tab.addItem(MAP)
  await written(tab)
  const archive = await tab.backUp()
  await tab.inTransaction((transaction) => transaction.objectStore('pictures').clear())
  const other = await newTab()
  expect(await other.loadPicture(picture.id)).toBeUndefined()
  expect(await other.restore(archive)).toMatchObject({ added: 0, skipped: 1 })
  expect(await (await newTab()).loadPicture(picture.id)).toEqual(picture)
})
