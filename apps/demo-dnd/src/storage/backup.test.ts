import 'fake-indexeddb/auto'
import { strToU8, zipSync } from 'fflate'
import { beforeEach, expect, test } from 'vitest'
import { newProfile, newTab, written } from '../testing/tabs.ts'

const hero = (level) => ({ kind: 'hero', name: 'Mira', data: { class: 'Bard', level } })
const FIGHT = {
  ...{ version: 2, name: 'Ford', definitions: null, at: 2, log: ['a'] },
  // Long enough for two entries.
  checkpoints: ['1', '2', '3'].map((mark) => ({ state: mark.repeat(1_200_000), logLength: 1 })),
}
const UNUSABLE = [
  { id: 'newer', version: 99, kind: 'spellbook', name: 'Newer', data: { pages: 3 }, savedAt: 2 },
  { id: 'broken', version: 1, kind: 'monster', name: 'Broken', data: { name: 7 }, savedAt: 1 },
]
const NOTHING = { added: 0, addedAsCopy: 0, broughtBack: 0, skipped: 0, problems: [] }
const MANIFEST = { 'backup.json': strToU8('{"version":2}') }
const archiveOf = (files) => new Blob([zipSync(files)])

let tab
let id
let archive
beforeEach(async () => {
  newProfile()
  tab = await newTab()
  id = tab.addItem(hero(1))
  await written(tab)
  archive = await tab.backUp()
})
const levels = async () =>
  (await newTab())
    .itemsOfKind('hero')
    .map(({ data }) => data.level)
    .sort()

test('a backup restores everything, including damaged and newer records', async () => {
  tab.fights.save('ford', FIGHT)
  for (const record of UNUSABLE) void tab.records.put(record)
  await written(tab)
  const before = tab.records.all()
  expect(before.map((record) => tab.parseRecord(record).problem)).toEqual([
    undefined,
    expect.stringContaining('newer'),
    expect.stringContaining('damaged'),
  ])
  const whole = await tab.backUp()
  newProfile()
  const { restore } = await newTab()
  expect(await restore(whole)).toEqual({ ...NOTHING, added: 4 })
  expect(await restore(whole)).toEqual({ ...NOTHING, skipped: 4 })
  const { records, fights } = await newTab()
  expect([records.all(), (await fights.open('ford')).fight]).toEqual([before, FIGHT])
})

test('a record that has changed since the backup is restored as a copy, once', async () => {
  tab.changeItem(id, hero(1), hero(2))
  await written(tab)
  expect(await tab.restore(archive)).toEqual({ ...NOTHING, addedAsCopy: 1 })
  expect(await tab.restore(archive)).toEqual({ ...NOTHING, skipped: 1 })
  expect(await levels()).toEqual([1, 2])
})

test('what was deleted and brought back is skipped', async () => {
  for (const isDeleted of [true, false]) await tab.records.update(id, { isDeleted })
  expect(await tab.restore(archive)).toEqual({ ...NOTHING, skipped: 1 })
})

test('what is under Deleted is brought back, and not doubled', async () => {
  await tab.records.update(id, { isDeleted: true })
  expect(await tab.restore(archive)).toEqual({ ...NOTHING, broughtBack: 1 })
  expect((await newTab()).records.all()).toMatchObject([{ id, isDeleted: false }])
})

test('a bad entry is reported, and the rest are restored', async () => {
  const { added, problems } = await tab.restore(
    archiveOf({
      ...MANIFEST,
      'records/a.json': strToU8('{'),
      'records/b.json': strToU8(JSON.stringify({ ...hero(5), id: 'b', version: 2 })),
      'records/c.json': new Uint8Array(21 * 1024 * 1024),
      'fights/d/fight.json': strToU8('{}'),
    }),
  )
  expect([added, problems.map(({ where }) => where), await levels()]).toEqual([
    1,
    ['records/a.json', 'records/c.json', 'fights/d/definitions.json'],
    [1, 5],
  ])
})

test('an entry that unpacks to more than it claims is refused', async () => {
  const bytes = zipSync({ 'records/a.json': strToU8(`{}${' '.repeat(5_000_000)}`), ...MANIFEST })
  const view = new DataView(bytes.buffer)
  for (let at = 0; at < bytes.length - 4; at++)
    if (view.getUint32(at, true) === 5_000_002) view.setUint32(at, 2, true)
  expect((await tab.restore(new Blob([bytes]))).problems).toEqual([
    { where: 'records/a.json', message: expect.stringContaining('damaged') },
  ])
})

test('a file that is not a complete backup of this version is refused', async () => {
  for (const [file, cause] of [
    [new Blob(['hello']), 'not a backup'],
    [archiveOf({}), 'not a backup'],
    [archiveOf({ a: strToU8('') }), 'not a backup'],
    [archive.slice(0, 99), 'cut short'],
    [archiveOf({ 'backup.json': strToU8('{"version":99}') }), 'newer'],
    [archiveOf({ ...MANIFEST, a: new Uint8Array(60 * 1024 * 1024) }), '100 times'],
  ])
    await expect(tab.restore(file)).rejects.toThrow(cause)
})
