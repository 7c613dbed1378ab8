import 'fake-indexeddb/auto'
import { READY_MADE } from '@encounter-lab/content/ready-made/list.ts'
import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { beforeEach, expect, test, vi } from 'vitest'
import { fillStorage, newProfile, newTab, written } from '../testing/tabs.ts'
import { FifthGame } from '../ui/fifth/fifth-game.ts'
import { FIGHT_VERSION } from './saved-fight.ts'

const checkpoints = [1, 1, 3, 4].map((logLength, index) => ({
  state: `state ${index}`,
  logLength,
  isChoice: true,
}))
const log = ['a', 'b', 'c', 'd']
const upTo = (count, more) => ({
  version: FIGHT_VERSION,
  name: 'Ford',
  definitions: { sheets: [] },
  at: count - 1,
  checkpoints: checkpoints.slice(0, count),
  log: log.slice(0, checkpoints[count - 1].logLength),
  ...more,
})

let tab
beforeEach(async () => {
  newProfile()
  tab = await newTab()
})
const save = (fight, by = tab) => {
  by.fights.save('ford', fight)
  return written(by)
}
const stored = async () => (await (await newTab()).fights.open('ford')).fight

test('a fight comes back whole, and each save writes only what is new', async () => {
  await save(upTo(3))
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  await save(upTo(4))
  expect(put.mock.contexts.map(({ name }) => name)).toEqual(['fights', 'moments'])
  expect(await stored()).toEqual(upTo(4))
})

test('what was undone and played anew replaces the old ending', async () => {
  const anew = upTo(2, {
    checkpoints: [checkpoints[0], { state: 'other', logLength: 2 }],
    log: ['a', 'z'],
  })
  await save(upTo(4))
  await save(anew)
  expect(await stored()).toEqual(anew)
})

test('of two tabs that save one fight at once, the later is told and writes nothing', async () => {
  await save(upTo(1))
  const other = await newTab()
  other.fights.onConflict = vi.fn()
  await Promise.all([save(upTo(4)), save(upTo(3), other)])
  expect([await stored(), other.fights.onConflict.mock.calls.length]).toEqual([upTo(4), 1])
})

test('a save that fails leaves the last one whole, and the next makes up for it', async () => {
  await save(upTo(1))
  const makeRoom = fillStorage('moments')
  await save(upTo(3))
  expect([await stored(), (await tab.fights.open('ford')).fight]).toEqual([upTo(1), upTo(3)])
  makeRoom()
  await save(upTo(4))
  expect(await stored()).toEqual(upTo(4))
})

test('a fight from a newer version is refused, and kept', async () => {
  await save(upTo(1, { version: FIGHT_VERSION + 1 }))
  await expect(tab.fights.open('ford')).rejects.toThrow('newer Encounter Lab')
  expect(tab.fights.get('ford')).toBeDefined()
})

test('the states of a real fight come back exactly, from a fifth of their size', async () => {
  const { saved } = FifthGame.replay(encounterOf(READY_MADE[4].file).setup, 1, 0)
  await save(saved)
  expect((await stored()).checkpoints).toEqual(saved.checkpoints)
  const all = await (await tab.begin('readonly')).objectStore('moments').getAll()
  const sizeOf = (value) => JSON.stringify(value).length
  expect(sizeOf(all.map(({ moment }) => moment))).toBeLessThan(sizeOf(saved.checkpoints) / 5)
})
