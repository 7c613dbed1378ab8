import 'fake-indexeddb/auto'
import { forceCloseDatabase } from 'fake-indexeddb'
import { openDB, unwrap } from 'idb'
import { beforeEach, expect, test, vi } from 'vitest'
import { fillStorage, newProfile, newTab, written } from '../testing/tabs.ts'

const hero = (level) => ({ kind: 'hero', name: 'Mira', data: { class: 'Bard', level } })
const levelsIn = ({ records }) => records.all().map(({ data }) => data.level)

let tab
let id
beforeEach(async () => {
  newProfile()
  tab = await newTab()
  id = tab.addItem(hero(1))
  await written(tab)
})

test('a change shows at once, and is called saved only when storage holds it', async () => {
  tab.changeItem(id, hero(1), hero(2))
  expect([levelsIn(tab), tab.records.saveStateOf(id)]).toEqual([[2], 'saving'])
  await written(tab)
  expect([levelsIn(await newTab()), tab.records.saveStateOf(id)]).toEqual([[2], 'saved'])
})

test('another tab follows each change, and its own builds on them', async () => {
  const other = await newTab()
  tab.changeItem(id, hero(1), hero(2))
  await vi.waitFor(() => expect(levelsIn(other)).toEqual([2]))
  other.changeItem(id, hero(2), hero(3))
  await vi.waitFor(() => expect(levelsIn(tab)).toEqual([3]))
  await tab.records.remove([id])
  await vi.waitFor(() => expect(levelsIn(other)).toEqual([]))
})

test('deleting, bringing back and changing leaves one record', async () => {
  tab.records.onConflict = vi.fn()
  await tab.records.update(id, { isDeleted: true })
  void tab.records.update(id, { isDeleted: false })
  tab.changeItem(id, hero(1), hero(2))
  await written(tab)
  expect([levelsIn(await newTab()), tab.records.onConflict.mock.calls]).toEqual([[2], []])
})

test('of two changes at the same moment, the later is kept as a copy', async () => {
  const other = await newTab()
  other.records.onConflict = other.saveAsCopy
  tab.changeItem(id, hero(1), hero(2))
  other.changeItem(id, hero(1), hero(3))
  await vi.waitFor(() =>
    expect(
      tab.records
        .all()
        .map(({ name, data }) => `${name} ${data.level}`)
        .sort(),
    ).toEqual(['Mira (copy) 3', 'Mira 2']),
  )
})

test('while storage is full a change is called failed, and removing something makes room for it', async () => {
  const spare = tab.addItem(hero(9))
  await written(tab)
  const makeRoom = fillStorage('records')
  tab.changeItem(id, hero(1), hero(2))
  await tab.records.update(spare, { isDeleted: true })
  expect([tab.records.saveStateOf(id), tab.records.failure]).toEqual([
    'failed',
    expect.stringContaining('full'),
  ])
  await tab.records.remove([spare])
  expect(levelsIn(await newTab())).toEqual([1])
  makeRoom()
  await tab.fights.remove([])
  await vi.waitFor(() => expect(tab.records.saveStateOf(id)).toBe('saved'))
  expect(levelsIn(await newTab())).toEqual([2])
})

test.each([
  ['the browser', forceCloseDatabase],
  ['a script', (database) => database.close()],
])('it connects again after %s has closed the database', async (_, close) => {
  const transaction = await tab.begin('readonly')
  await transaction.done
  close(unwrap(transaction.db))
  tab.changeItem(id, hero(1), hero(2))
  await written(tab)
  expect(levelsIn(await newTab())).toEqual([2])
})

test('it closes the database for a newer version, and then says to reload', async () => {
  await openDB('encounter-lab', 99)
  tab.changeItem(id, hero(1), hero(2))
  await written(tab)
  expect([tab.records.saveStateOf(id), tab.records.failure]).toEqual([
    'failed',
    expect.stringContaining('reload'),
  ])
})

test('Undo and Redo of an encounter outlast a reload, in any script', async () => {
  const named = (name) => ({
    kind: 'encounter',
    name,
    data: { name, map: {}, party: [], foes: [] },
  })
  const names = ['Drachenhöhle am Großen Fluß', 'Drachenhühle am Großen Fluß', '龍の巣 🐉']
  tab.changeItem('new', named(names[0]), named(names[1]))
  tab.changeItem('new', named(names[1]), named(names[2]))
  await written(tab)
  const reloaded = await newTab()
  const seen = ['undo', 'undo', 'undo', 'redo', 'redo'].map((way) => {
    reloaded.undoOrRedoItem('new', way)
    return reloaded.records.get('new').data.name
  })
  expect(seen).toEqual([1, 0, 0, 1, 2].map((at) => names[at]))
})
