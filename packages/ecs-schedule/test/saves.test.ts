import {
  changeReader,
  createSchedule,
  createWorld,
  deserialize,
  eventReader,
  hashWorld,
  phase,
  relation,
  serialize,
  state,
  stepProgress,
  trait,
} from 'ecs-schedule'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import released from './fixtures/saved-by-0.1.0.json'
import * as fixtures from './fixtures.ts'

const { Aim, Bag, ChildOf, HasEffect, Health, Hit, ids, Likes, overJson, Position } = fixtures
const hits = eventReader('hits', Hit)
const bars = changeReader('bars', Health)
const Limit = trait('Limit', { rows: 'auto' })
const Screen = state('Screen', ['menu', 'play'])
const Physics = phase('Physics', { step: 0.5 })
const options = {
  definitions: [
    Aim,
    Bag,
    ChildOf,
    HasEffect,
    Health,
    Likes,
    Limit,
    Position,
    Screen.trait,
    hits,
    bars,
  ],
  schedule: createSchedule({ phases: [Physics] }),
}

it('loads a save of 0.1.0 whole', () => {
  const world = deserialize(released, options)
  const [parent, one, other] = [2, 3, 4].map((id) => world.entity(id))
  const [ghost, map, ...odd] = parent.get(Bag).items
  expect([ghost.isAlive(), map.get(one).has(other), odd]).toEqual([
    false,
    true,
    [-0, undefined, 10n],
  ])
  expect([one.get(Position), other.get(Limit)]).toEqual([
    { x: Infinity, y: Number.NaN },
    { rows: 3 },
  ])
  expect([ids(parent.sourcesFor(ChildOf)), ids(other.targetsFor(Likes))]).toEqual([
    [4, 3],
    [3, 2],
  ])
  expect(other.get(HasEffect(one))).toEqual({ turns: 2, damage: 0 })
  expect([Screen.get(world), stepProgress(world, Physics)]).toEqual(['play', 0.5])
  expect([world.read(Aim, 'at'), world.take(hits)[0].target].map((each) => each.id())).toEqual([
    3, 4,
  ])
  expect(Object.values(world.take(bars)).map(ids)).toEqual([[], [3], [1]])
  // The child of its template is a template too.
  expect(ids(world.query(Position))).toEqual([3])
})

function asFormat1({ entities, stores, readers }) {
  return { format: 1, entities, readers, stores: stores.map(({ schema: _, ...rest }) => rest) }
}

function saveOf(fill) {
  const world = createWorld()
  fill(world)
  return overJson(serialize(world))
}

describe.each([
  ['the present format', (save) => save],
  ['format 1', asFormat1],
])('a save of %s, after a change of definition', (_name, convert) => {
  const load = (fill, ...definitions) => deserialize(convert(saveOf(fill)), { definitions })

  it('gives an object the fields that it has gained, at any depth', () => {
    const Before = trait('Hero', () => ({ gold: 1, stats: { hp: 1 } }))
    const After = trait('Hero', () => ({ gold: 1, gems: 2, stats: { hp: 1, mana: 3 } }))
    const world = load((old) => old.spawn(Before({ gold: 5, stats: { hp: 6 } })), After)
    expect(world.entity(1).get(After)).toEqual({ gold: 5, gems: 2, stats: { hp: 6, mana: 3 } })
  })

  it('makes an object of a record', () => {
    const After = trait('Health', () => ({ hp: 0, max: 0 }))
    expect(
      load((old) => old.spawn(Health), After)
        .entity(1)
        .get(After),
    ).toEqual({ hp: 10, max: 10 })
  })

  it('adds a trait that is now required', () => {
    const After = trait('Flying', {}, { requires: [Position({ x: 4 })] })
    const world = load((old) => old.spawn(trait('Flying')), After)
    expect(world.entity(1).get(Position)).toEqual({ x: 4, y: 0 })
  })

  it.each([
    [
      'a number that became an array',
      { slot: 0 },
      { slot: [] },
      'its slot is 0, but the default is now of kind Array',
    ],
    ['an array that became a number', { slot: [] }, { slot: 0 }, /slot.* an array/],
    ['a text that became a number', { slot: '' }, { slot: 0 }, 'slot'],
    [
      'a number in an object that became an array',
      () => ({ a: { b: 0 } }),
      () => ({ a: { b: [] } }),
      'its a.b is 0',
    ],
    ['a field that is gone', { slot: 0 }, { other: 0 }, 'no field "slot"'],
  ])('refuses %s', (_change, before, after, message) => {
    const attempt = () => load((old) => old.spawn(trait('Kit', before)), trait('Kit', after))
    expect(attempt).toThrow("Can't load Kit: ")
    expect(attempt).toThrow(message)
  })

  it('refuses a mode that a state has lost', () => {
    const fill = (old) => Screen.set(old, 'play')
    expect(() => load(fill, state('Screen', ['menu']).trait)).toThrow(
      'Can\'t load Screen: it has no value "play"',
    )
  })

  it('refuses two pairs of a relation that is now exclusive', () => {
    const fill = (old) => old.spawn(Likes(old.spawn()), Likes(old.spawn()))
    expect(() => load(fill, relation('Likes', { exclusive: true }))).toThrow(
      'it is exclusive, and entity 3 has several pairs',
    )
  })
})

it.each([
  ['a number that became a text', { slot: 0 }, { slot: '' }, 'its slot is 0'],
  ['a number that became a handle', { slot: 0 }, { slot: null }, 'the default is now null'],
  [
    'members that gained a field',
    { slots: [{ item: '' }] },
    { slots: [{ item: '', count: 1 }] },
    'its slots.*.count is new',
  ],
  ['members of another kind', { path: [0, 0] }, { path: [{ x: 0 }] }, 'its path.* is 0'],
  ['a key that an object has lost', () => ({ a: 0 }), () => ({ b: 0 }), 'no field "a" any more'],
])('refuses %s', (_change, before, after, message) => {
  const save = saveOf((world) => world.spawn(trait('Kit', before)))
  expect(() => deserialize(save, { definitions: [trait('Kit', after)] })).toThrow(message)
})

it('leaves alone what differs from a definition that has not changed', () => {
  const Mind = trait('Mind', () => ({ goal: { x: 0 }, since: 0 }))
  const Flying = trait('Flying', {}, { requires: [Position] })
  const world = createWorld()
  world.spawn(Mind({ goal: 'none', extra: 1 }), Flying, Limit({ rows: [] })).remove(Position)
  const loaded = deserialize(serialize(world), { definitions: [Mind, Flying, Limit] })
  expect(serialize(loaded)).toEqual(serialize(world))
})

it('takes a save of format 1 as it is, where nothing points to a change', () => {
  const Mind = trait('Mind', { goal: 'idle', allow: [], target: false })
  const Purse = trait('Purse', () => ({ potion: 3 }))
  const Boss = trait('Boss', {}, { requires: [Position] })
  const world = createWorld()
  world
    .spawn(
      Mind({ goal: { x: 1 }, allow: 'all', target: world.spawn(Boss) }),
      Purse({ sword: 1 }),
      Boss,
    )
    .remove(Position)
  const loaded = deserialize(asFormat1(serialize(world)), {
    definitions: [Mind, Purse, Boss, Position],
  })
  expect(serialize(loaded)).toEqual(serialize(world))
})

it('calls a factory once to learn its shape, and once for each entity that gains a field', () => {
  let made = 0
  const After = trait('Tagged', () => ({ name: '', uid: ++made }))
  const save = saveOf((world) => {
    const Before = trait('Tagged', () => ({ name: '' }))
    fixtures.times(2, () => world.spawn(Before))
  })
  const world = deserialize(save, { definitions: [After] })
  fixtures.times(3, () => deserialize(serialize(world), { definitions: [After] }))
  expect([world.entity(1).get(After).uid, world.entity(2).get(After).uid, made]).toEqual([2, 3, 3])
})

describe('versions', () => {
  const save = saveOf((world) => {
    const [idol, one, other] = fixtures.times(3, () => world.spawn(Health({ hp: 4 }), Position))
    for (const fan of [other, one]) fan.add(Likes(idol))
  })

  it('are migrated by editing decoded entries', () => {
    const Life = trait('Life', { hp: [0], max: 10 })
    const Admires = relation('Admires')
    const migrate = (traits, from) => {
      expect(from).toBe(0)
      traits.Life = traits.Health
      traits.Admires = traits.Likes.map((entry) => ({ ...entry }))
      for (const name of ['Health', 'Likes', 'Position']) delete traits[name]
      for (const { data } of traits.Life) data.hp = [data.hp]
    }
    const world = deserialize(save, { definitions: [Life, Admires], version: 1, migrate })
    expect(world.entity(1).get(Life)).toEqual({ hp: [4], max: 10 })
    expect(ids(world.entity(1).sourcesFor(Admires))).toEqual([3, 2])
    const again = serialize(world, { version: 1 })
    expect(
      hashWorld(deserialize(again, { definitions: [Life, Admires], version: 1, migrate })),
    ).toBe(hashWorld(world))
  })

  it('leave a kind of value to the migration only in the traits that it looks at', () => {
    const definitions = [trait('Health', { hp: 'full', max: 0 }), Position, Likes]
    const load = (migrate) => deserialize(save, { definitions, version: 1, migrate })
    expect(
      load((traits) => traits.Health)
        .entity(1)
        .read(definitions[0], 'hp'),
    ).toBe(4)
    expect(() => load((traits) => traits.Position)).toThrow('its hp is 4')
    expect(() => load(async () => {})).toThrow('must be synchronous')
    expect(() => load((traits) => traits.Health[0].entity.add(Position))).toThrow('a migration')
  })

  it('are refused when newer, or when older with no migration', () => {
    expect(() => deserialize({ ...save, version: 2 }, options)).toThrow('from a newer version')
    expect(() => deserialize(save, { ...options, version: 1 })).toThrow('give a migrate function')
  })
})

describe('loading into a world', () => {
  it('replaces its contents and handles, and tells no observer', () => {
    const world = createWorld({ schedule: options.schedule })
    const old = fixtures.times(3, () => world.spawn(Health))
    const heard = []
    world.onAdd(Health, (entity) => heard.push(entity))
    world.onRemove(world.query(Health), (entity) => heard.push(entity))
    expect(deserialize(released, { ...options, into: world })).toBe(world)
    expect(hashWorld(world)).toBe(hashWorld(deserialize(released, options)))
    expect([heard, old.some((each) => each.isAlive())]).toEqual([[], false])
    world.entity(4).remove(Health)
    expect(ids(heard)).toEqual([4])
  })

  it('leaves it as it was when the save is refused', () => {
    const world = createWorld()
    const hero = world.spawn(Health({ hp: 3 }))
    const before = serialize(world)
    expect(() => deserialize(released, { definitions: [Aim, Bag], into: world })).toThrow(
      "Can't load",
    )
    expect([serialize(world), hero.isAlive()]).toEqual([before, true])
  })
})

it('names the cause of every damaged save that it refuses', () => {
  const whole = overJson(serialize(deserialize(released, options)))
  const placesIn = (value) =>
    Object.keys(typeof value === 'object' ? (value ?? {}) : {}).flatMap((key) => [
      [value, key],
      ...placesIn(value[key]),
    ])
  const junk = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1.5,
    99,
    1e9,
    '',
    'entity',
    true,
    [],
    {},
    [[]],
    ['map', 1],
  )
  let refused = 0
  fc.assert(
    fc.property(fc.nat(), junk, (pick, value) => {
      const save = structuredClone(whole)
      const places = placesIn(save)
      const [parent, key] = places[pick % places.length]
      parent[key] = value
      try {
        deserialize(overJson(save), options)
      } catch (error) {
        refused++
        expect(error.message).toMatch(/^Can't load |needs a newer ecs-schedule/)
        expect(error.message).not.toMatch(
          /Cannot |not a function|not iterable|Invalid|in' operator/,
        )
      }
    }),
    { seed: 1, numRuns: 1500 },
  )
  expect(refused).toBeGreaterThan(750)
})
