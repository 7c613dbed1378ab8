import 'fake-indexeddb/auto'
import { strToU8, zipSync } from 'fflate'
import { beforeEach, expect, test } from 'vitest'
import { packBackup, unpackBackup } from '../formats/backup.ts'
import { readAll, restore } from './backup.ts'
import { emptyBin, setDeleted } from './bin.ts'
import { database } from './database.ts'
import { FightSlot, readFight } from './fights.ts'
import { addRecords, listRecords, RecordSlot, readRecord } from './records.ts'

const hero = (level) => ({ kind: 'hero', name: 'Mira', data: { class: 'Bard', level } })
const FIGHT = {
  version: 1,
  name: 'Ford',
  definitions: null,
  at: 1,
  moments: [{ logLength: 0 }, { logLength: 1 }],
  log: ['a'],
}
const UNUSABLE = [
  {
    id: 'newer',
    version: 2,
    kind: 'spellbook',
    name: 'Newer',
    data: { pages: 3 },
    revision: 1,
    savedAt: 2,
  },
  {
    id: 'broken',
    version: 1,
    kind: 'monster',
    name: 'Broken',
    data: { name: 7 },
    revision: 1,
    savedAt: 1,
  },
]

async function wipe() {
  const opened = await database()
  await Promise.all([...opened.objectStoreNames].map((name) => opened.clear(name)))
}
const levels = async () => (await listRecords()).map(({ item }) => item?.data.level).sort()

beforeEach(wipe)

test('two tabs that change one record each keep their own', async () => {
  const one = new RecordSlot()
  await one.save(hero(1))
  const other = new RecordSlot((await readRecord(one.id)).record)
  await Promise.all([
    one.save(hero(2)),
    other.save(hero(3)),
    one.save(hero(4)),
    other.save(hero(5)),
  ])
  expect(await levels()).toEqual([4, 5])
})

test('what is deleted can be brought back until the bin is emptied', async () => {
  await addRecords([hero(1), hero(2)])
  const fight = new FightSlot()
  await fight.save(FIGHT)
  const [kept, gone] = (await listRecords()).map(({ record }) => record.id)
  for (const id of [kept, gone]) await setDeleted('records', id, true)
  await setDeleted('fights', fight.id, true)
  await setDeleted('records', kept, false)
  await emptyBin()
  expect([...(await readAll()).entries.keys()]).toEqual([`records/${kept}`])
})

test('a record that is damaged or newer is reported, and a backup carries it and all else over whole', async () => {
  await addRecords([hero(1)])
  const fight = new FightSlot()
  await fight.save(FIGHT)
  for (const record of UNUSABLE) await (await database()).put('records', record)
  const before = await listRecords()
  expect(before.map(({ problem }) => problem)).toEqual([
    undefined,
    expect.stringContaining('newer'),
    expect.stringContaining('damaged'),
  ])
  const archive = packBackup(await readAll())
  await wipe()
  expect(await restore(unpackBackup(archive).backup)).toEqual({ added: 4, skipped: 0 })
  expect([await listRecords(), (await readFight(fight.id)).fight]).toEqual([before, FIGHT])
})

test('restoring replaces nothing, and doing it twice adds nothing', async () => {
  const slot = new RecordSlot()
  await slot.save(hero(1))
  const { backup } = unpackBackup(packBackup(await readAll()))
  await slot.save(hero(2))
  await restore(backup)
  expect(await restore(backup)).toEqual({ added: 0, skipped: 1 })
  expect([await levels(), (await readRecord(slot.id)).item]).toEqual([[1, 2], hero(2)])
})

test('a bad entry is named and spoils no other, and a file that is no backup is refused', () => {
  const archive = zipSync({
    'backup.json': strToU8('{"version":1}'),
    'records/a.json': strToU8('{'),
    'records/b.json': strToU8('{}'),
    'records/c.json': new Uint8Array(21 * 1024 * 1024),
  })
  const { backup, problems } = unpackBackup(archive)
  expect([[...backup.entries.keys()], problems.map(({ where }) => where).sort()]).toEqual([
    ['records/b'],
    ['records/a.json', 'records/c.json'],
  ])
  for (const other of [strToU8('hello'), zipSync({}), zipSync({ a: strToU8('') })])
    expect(() => unpackBackup(other)).toThrow('not a backup')
  expect(() => unpackBackup(archive.slice(0, 99))).toThrow('cut short')
  expect(() => unpackBackup(zipSync({ 'backup.json': strToU8('{"version":2}') }))).toThrow('newer')
})
