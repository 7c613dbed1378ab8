import { createWorld, ENTITY_LIMIT, Not } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { Aim, Bag, Defeated, Health, Hit, ids, Likes, times } from './fixtures.ts'

it('gives out the lowest free id', () => {
  const world = createWorld()
  const all = times(3000, () => world.spawn())
  for (const id of [2900, 7, 1100, 33]) all[id - 1].destroy()
  expect(ids(times(5, () => world.spawn()))).toEqual([7, 33, 1100, 2900, 3001])
})

it.each([
  [
    'recycling',
    (world, entity) => entity.destroy() ?? times(70_000, () => world.spawn().destroy()),
  ],
  ['a reset', (world) => world.reset()],
  ['a restore to before it', (world, _entity, start) => world.restore(start)],
])('keeps a handle dead after %s', (_name, kill) => {
  const world = createWorld()
  const start = world.snapshot()
  const old = world.spawn(Health)
  kill(world, old, start)
  const heir = world.spawn(Health({ hp: 3 }))

  expect(heir.id()).toBe(old.id())
  expect(heir).not.toBe(old)
  expect([old.isAlive(), old.has(Health), old.has(Not(Defeated))]).toEqual([false, false, false])
  expect([old.get(Health), old.targetsFor(Likes)]).toEqual([undefined, []])
  for (const write of [
    () => old.set(Health, { hp: 1 }),
    () => old.write(Health, 'hp', 1),
    () => old.update(Health, () => {}),
    () => old.add(Health),
    () => old.remove(Health),
  ]) {
    expect(write).toThrow("Can't use Health: entity 1 is dead")
  }
  expect(() => heir.add(Likes(old))).toThrow('its target entity 1 is dead')
  old.destroy()
  expect(heir.get(Health).hp).toBe(3)
})

it('keeps a stored reference dead when its id is reused', () => {
  const world = createWorld()
  const prey = world.spawn()
  const hunter = world.spawn(Aim({ at: prey }))
  prey.destroy()
  world.spawn()
  expect(hunter.read(Aim, 'at').isAlive()).toBe(false)
})

it('refuses a handle from another world wherever one can go', () => {
  const world = createWorld()
  const other = createWorld()
  const stranger = other.spawn()
  const frozen = other.spawn(Bag({ items: [{ stranger }] })).get(Bag)
  const entity = world.spawn(Aim)
  world.on(Hit, () => {})
  for (const misuse of [
    () => entity.add(Likes(stranger)),
    () => entity.has(Likes(stranger)),
    () => entity.remove(Likes(stranger)),
    () => entity.set(Aim, { at: stranger }),
    () => entity.write(Aim, 'at', stranger),
    () => entity.add(Bag(frozen)),
    () => world.query(Not(Likes(stranger))),
    () => world.query(Aim).has(stranger),
    () => world.onAdd(Likes(stranger), () => {}),
    () => world.instantiate(stranger),
    () => world.emit(Hit, { target: stranger, damage: 1 }),
  ]) {
    expect(misuse).toThrow('belongs to another world')
  }
})

it('throws past the entity limit, and carries on', { timeout: 30_000 }, () => {
  const world = createWorld()
  for (let count = 0; count < ENTITY_LIMIT; count++) world.spawn()
  expect(ENTITY_LIMIT).toBeGreaterThan(4_000_000)
  expect(() => world.spawn()).toThrow(`${ENTITY_LIMIT} entities at most`)
  world.entity(4_000_000).destroy()
  expect(world.spawn(Health).id()).toBe(4_000_000)
})
