import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import { FIGHT_VERSION } from '../formats/saved-fight.ts'
import { FightSlot, listFights, readFight } from './fights.ts'

const moments = [1, 1, 3, 4].map((logLength, at) => ({
  state: `state ${at}`,
  logLength,
  isChoice: true,
}))
const log = ['a', 'b', 'c', 'd']
const upTo = (count, more) => ({
  version: FIGHT_VERSION,
  name: 'Ford',
  definitions: { sheets: [] },
  at: count - 1,
  moments: moments.slice(0, count),
  log: log.slice(0, moments[count - 1].logLength),
  ...more,
})

test('a fight comes back whole, and each save writes only what is new', async () => {
  const slot = new FightSlot()
  await slot.save(upTo(3))
  const put = vi.spyOn(IDBObjectStore.prototype, 'put')
  await slot.save(upTo(4))
  expect(put.mock.contexts.map(({ name }) => name)).toEqual(['fights', 'moments'])
  expect((await readFight(slot.id)).fight).toEqual(upTo(4))
})

test('what was undone and played anew replaces the old ending', async () => {
  const slot = new FightSlot()
  const anew = upTo(2, { moments: [moments[0], { state: 'other', logLength: 2 }], log: ['a', 'z'] })
  await Promise.all([slot.save(upTo(4)), slot.save(anew)])
  expect((await readFight(slot.id)).fight).toEqual(anew)
})

test('two tabs on one fight each keep their own', async () => {
  const one = new FightSlot()
  await one.save(upTo(1))
  const { slot: other } = await readFight(one.id)
  await one.save(upTo(4))
  await other.save(upTo(3))
  expect([(await readFight(one.id)).fight, (await readFight(other.id)).fight]).toEqual([
    upTo(4),
    upTo(3),
  ])
})

test('a save that fails leaves the last one whole, and the next makes up for it', async () => {
  const slot = new FightSlot()
  await slot.save(upTo(1))
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  await expect(slot.save(upTo(3))).rejects.toMatchObject({ name: 'QuotaExceededError' })
  expect((await readFight(slot.id)).fight).toEqual(upTo(1))
  await slot.save(upTo(4))
  expect((await readFight(slot.id)).fight).toEqual(upTo(4))
})

test('a fight from a newer version is refused, and kept', async () => {
  const slot = new FightSlot()
  await slot.save(upTo(1, { version: FIGHT_VERSION + 1 }))
  await expect(readFight(slot.id)).rejects.toThrow('newer Encounter Lab')
  expect((await listFights()).map(({ id }) => id)).toContain(slot.id)
})
