import {
  changeReader,
  createSchedule,
  createWorld,
  deserialize,
  eventReader,
  hashWorld,
  serialize,
  trait,
} from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import * as fixtures from './fixtures.ts'

const { Aim, Bag, ChildOf, Enemy, HasEffect, Health, Hit, ids, Likes, Position, times } = fixtures
const hits = eventReader('hits', Hit)
const bars = changeReader('bars', Health)
const definitions = [Aim, Bag, ChildOf, Enemy, HasEffect, Health, Likes, Position, hits, bars]
const reload = (world, schedule) =>
  deserialize(JSON.parse(JSON.stringify(serialize(world))), { definitions, schedule })

function busyWorld() {
  const world = createWorld()
  const [ghost, parent, one, other] = times(4, () => world.spawn(Health))
  world.take(bars)
  world.open(hits)
  other.add(ChildOf(parent), Likes(one), Likes(parent), HasEffect(one, { turns: 2 }))
  one.add(ChildOf(parent), Aim({ at: ghost }), Position({ x: Infinity, y: Number.NaN }))
  parent.add(Bag({ items: [ghost, new Map([[one, new Set([other])]]), -0, undefined, 10n] }))
  world.add(Aim({ at: one }))
  world.emit(Hit, { target: other, damage: 1 })
  ghost.destroy()
  return { world, parent, one, other }
}

it('restores everything, any number of times', () => {
  const { world, parent, one, other } = busyWorld()
  const before = serialize(world)
  const snapshot = world.snapshot()
  for (let round = 0; round < 3; round++) {
    const stray = world.spawn(Enemy)
    expect(stray.id()).toBe(1)
    times(300, () => world.spawn(Health, Likes(one)))
    other.set(HasEffect(one), { turns: 0 })
    parent.destroy()
    world.remove(Aim)
    world.take(hits)
    if (round === 1) world.reset()
    world.restore(snapshot)
    expect(serialize(world)).toEqual(before)
    expect([stray, parent, one, other].map((each) => each.isAlive())).toEqual([
      false,
      true,
      true,
      true,
    ])
    expect(world.query(Health).first()).toBe(parent)
  }
})

it('goes forward as well as back, and shares unchanged objects', () => {
  const world = createWorld()
  const early = world.snapshot()
  const entity = world.spawn(Bag({ items: [1] }))
  const bag = entity.get(Bag)
  const late = world.snapshot()
  world.restore(early)
  const rival = world.spawn(Bag)
  expect(world.query(Bag).first()).toBe(rival)
  world.restore(late)
  expect([...world.query(Bag)][0]).toBe(entity)
  expect(entity.get(Bag)).toBe(bag)
  expect(() => createWorld().restore(late)).toThrow('not a snapshot of this world')
})

describe.each([
  ['a fork', (world) => world.fork()],
  ['a loaded world', (world) => reload(world, world.schedule)],
  [
    'a posted world',
    (world) =>
      deserialize(structuredClone(serialize(world)), { definitions, schedule: world.schedule }),
  ],
])('%s', (_name, copyOf) => {
  it('has the same state under handles of its own', () => {
    const { world, one } = busyWorld()
    const copy = copyOf(world)
    const [parent, twin, other] = [2, 3, 4].map((id) => copy.entity(id))
    const [ghost, map, ...odd] = parent.get(Bag).items
    expect(hashWorld(copy)).toBe(hashWorld(world))
    expect(twin).not.toBe(one)
    expect(copy.read(Aim, 'at')).toBe(twin)
    expect(map.get(twin).has(other)).toBe(true)
    expect(odd).toEqual([-0, undefined, 10n])
    expect(twin.get(Position)).toEqual({ x: Infinity, y: Number.NaN })
    expect([ids(parent.sourcesFor(ChildOf)), ids(other.targetsFor(Likes))]).toEqual([
      [4, 3],
      [3, 2],
    ])
    expect(copy.take(hits)[0].target).toBe(other)
    expect(copy.spawn().id()).toBe(1)
    expect(twin.read(Aim, 'at')).toBe(ghost)
    expect(copy.take(bars).removed[0]).toBe(ghost)
    expect(ghost.isAlive()).toBe(false)
  })

  it('is independent in both directions', () => {
    const { world, parent } = busyWorld()
    const [first, second] = [copyOf(world), copyOf(world)]
    const hash = hashWorld(world)
    first.entity(3).write(Health, 'hp', 0)
    first.entity(2).destroy()
    expect(hashWorld(world)).toBe(hash)
    parent.destroy()
    expect(hashWorld(second)).toBe(hash)
  })

  it('installs the plugins afresh, without doubling their data or firing them', () => {
    const heard = []
    const install = (world) => {
      world.spawn(Enemy)
      world.onAdd(Health, () => heard.push(world))
    }
    const world = createWorld({
      schedule: createSchedule({ phases: [], plugins: [{ name: 'p', install }] }),
    })
    world.spawn(Health)
    const copy = copyOf(world)
    expect([heard.length, copy.query(Enemy).length]).toEqual([1, 1])
    copy.spawn(Health)
    expect(heard[1]).toBe(copy)
  })
})

describe('serialising', () => {
  it('names the trait that it cannot carry', () => {
    const Look = trait('Look', () => ({}), { external: true })
    const world = createWorld()
    const entity = world.spawn(Look, Bag({ items: [() => {}] }))
    expect(() => serialize(world, { omit: [Look] })).toThrow(
      "Can't serialise Bag: it holds a function",
    )
    entity.remove(Bag)
    expect(() => serialize(world)).toThrow("Can't serialise Look")
    expect(serialize(world, { omit: [Look] }).stores).toEqual([])
  })

  it('gives a field that a save lacks its default', () => {
    const world = createWorld()
    world.spawn(trait('Health', { hp: 0 })({ hp: 4 }))
    expect(reload(world).entity(1).get(Health)).toEqual({ hp: 4, max: 10 })
  })

  it.each([
    ['a newer format', (data) => Object.assign(data, { format: 3 }), 'needs a newer ecs-schedule'],
    ['a bad id', (data) => data.entities.push(-1), '"entities" is damaged'],
    ['a missing entity', (data) => data.entities.pop(), 'entity 4, which is missing'],
    [
      'an unknown trait',
      (data) => Object.assign(data.stores[0], { name: 'Mana' }),
      "Can't load Mana",
    ],
    [
      'an unknown field',
      (data) => Object.assign(data.stores[0].fields, { z: [1, 1] }),
      'no field "z"',
    ],
    ['a short column', (data) => data.stores[0].fields.at.pop(), '"fields" is damaged'],
    ['an unknown reader', (data) => Object.assign(data.readers[0], { name: 'x' }), "Can't load x"],
  ])('refuses %s', (_name, damage, message) => {
    const data = serialize(busyWorld().world)
    damage(data)
    expect(() => deserialize(data, { definitions })).toThrow(message)
  })
})

it('hashes the state, and not the history', () => {
  const [direct, winding] = [createWorld(), createWorld()]
  direct.spawn(Health({ hp: 1 }), Bag({ items: [{ a: 1, b: 2 }] }))
  for (const entity of times(100, () => winding.spawn(Enemy, Bag))) entity.destroy()
  const entity = winding.spawn(Bag({ items: [{ a: 1, b: 2 }] }), Health)
  winding.open(hits)
  const hashes = times(2000, (hp) => entity.set(Health, { hp }) ?? hashWorld(winding))
  expect(new Set(hashes).size).toBe(2000)
  expect(hashes[1]).toBe(hashWorld(direct))
  expect(hashes[1]).toMatch(/^[0-9a-f]{16}$/)
})

it.each([
  ['a bulk pass', (world) => world.query(Health).updateColumns([Health], ([{ hp }]) => hp.fill(0))],
  [
    'an undeclared bulk write',
    (world) => world.query(Health).updateColumns([], ([{ hp }]) => hp.fill(0)),
  ],
  [
    'a cursor',
    (world) => world.query(Health).updateEach(([health]) => Object.assign(health, { hp: 0 })),
  ],
  ['a kept field', (world) => world.field(Health, 'hp').write(world.entity(1), 0)],
  [
    'a reordering',
    (world) => world.entity(1).orderSources(Likes, [world.entity(3), world.entity(2)]),
  ],
])('undoes %s that is the only change since a snapshot or a restore', (_name, change) => {
  const world = createWorld()
  const idol = world.spawn(Health)
  times(2, () => world.spawn(Likes(idol)))
  const [hash, snapshot] = [hashWorld(world), world.snapshot()]
  for (let round = 0; round < 2; round++) {
    change(world)
    expect(hashWorld(world)).not.toBe(hash)
    world.restore(snapshot)
    expect(hashWorld(world)).toBe(hash)
  }
})

it('keeps additions to a rare trait out of the snapshot that was restored', () => {
  const world = createWorld()
  const all = times(2000, () => world.spawn())
  all[1999].add(Position)
  const snapshot = world.snapshot()
  for (const order of [[500], [900, 500]]) {
    all[1999].write(Position, 'x', 1)
    world.restore(snapshot)
    for (const x of order) all[x].add(Position({ x }))
    expect(order.map((x) => all[x].read(Position, 'x'))).toEqual(order)
  }
})

it('tells onRestore of a restore and a reset, with the world whole, until it is stopped', () => {
  const world = createWorld()
  const goblin = world.spawn(Health({ hp: 7 }))
  const saved = world.snapshot()
  const seen = []
  const stop = world.onRestore(() => seen.push(goblin.get(Health)?.hp))
  goblin.destroy()
  world.restore(saved)
  world.reset()
  stop()
  world.restore(saved)
  expect(seen).toEqual([7, undefined])
  world.onRestore(() => {
    throw new Error('Broken cache')
  })
  expect(() => world.reset()).toThrow('Broken cache')
  expect(world.snapshot()).toBeDefined()
})
