import {
  changeReader,
  createWorld,
  deserialize,
  eventReader,
  Not,
  Or,
  serialize,
} from 'ecs-schedule'
import { expect, it } from 'vitest'
import { Defeated, HasEffect, Health, Hit, ids, Position, times } from './fixtures.ts'

const sound = eventReader('sound', Hit)
const score = eventReader('score', Hit)
const bars = changeReader('bars', Health, Not(Defeated))
const damages = (hits) => hits.map((hit) => hit.damage)
const idsIn = ({ added, changed, removed }) => [added, changed, removed].map(ids)

it('gives each event reader every event once', () => {
  const world = createWorld()
  expect(() => world.take(sound)).toThrow('"sound" is not open')
  world.open(sound)
  world.open(score)
  world.emit(Hit, { damage: 1 })
  expect(damages(world.take(sound))).toEqual([1])
  world.emit(Hit, { damage: 2 })
  expect([sound, score, sound].map((reader) => damages(world.take(reader)))).toEqual([
    [2],
    [1, 2],
    [],
  ])
  world.close(sound)
  expect(() => world.take(sound)).toThrow('not open')
  expect(() => world.open(eventReader('score', Hit))).toThrow('named "score"')
})

it('queues an event before the ones that its listeners emit', () => {
  const world = createWorld()
  const stop = world.on(Hit, ({ damage }) => damage > 0 && world.emit(Hit, { damage: damage - 1 }))
  world.open(sound)
  world.emit(Hit, { damage: 2 })
  stop()
  world.emit(Hit, { damage: 9 })
  expect(damages(world.take(sound))).toEqual([2, 1, 0, 9])
})

it('reports the net change since a reader last looked', () => {
  const world = createWorld()
  const [hurt, same, felled, gone] = times(4, () => world.spawn(Health, Position))
  expect(idsIn(world.take(bars))).toEqual([[1, 2, 3, 4], [], []])
  hurt.write(Health, 'hp', 1)
  same.set(Health, { hp: 10 })
  same.set(Position, { x: 1 })
  felled.set(Health, { hp: 0 })
  felled.add(Defeated)
  gone.destroy()
  const heir = world.spawn(Health)
  world.spawn(Health).destroy()
  const changes = world.take(bars)
  expect(idsIn(changes)).toEqual([[4], [1], [3, 4]])
  expect(changes.added[0]).toBe(heir)
  expect(changes.removed[1]).toBe(gone)
  expect(idsIn(world.take(bars))).toEqual([[], [], []])
  expect(ids(world.take(changeReader('other', Health)).added)).toEqual([1, 2, 3, 4])
})

it('reports an addition again after a restore to before it was taken', () => {
  const world = createWorld()
  world.spawn(Health)
  const snapshot = world.snapshot()
  world.take(bars)
  world.restore(snapshot)
  expect(idsIn(world.take(bars))).toEqual([[1], [], []])
})

it('counts a change to pair data as a change to its source', () => {
  const world = createWorld()
  const effects = changeReader('effects', HasEffect('*'))
  const poison = world.spawn()
  const goblin = world.spawn(HasEffect(poison))
  world.take(effects)
  goblin.set(HasEffect(poison), { turns: 2 })
  expect(idsIn(world.take(effects))).toEqual([[], [2], []])
})

it('puts pending events and positions back on restore, and copies them to a fork', () => {
  const world = createWorld()
  const [hurt] = times(2, () => world.spawn(Health))
  world.open(sound)
  world.take(bars)
  hurt.set(Health, { hp: 1 })
  world.emit(Hit, { target: hurt, damage: 9 })
  const snapshot = world.snapshot()
  const fork = world.fork()
  for (const each of [world, fork, world]) {
    if (each === world) world.restore(snapshot)
    const hits = each.take(sound)
    expect(damages(hits)).toEqual([9])
    expect(hits[0].target).toBe(each.entity(1))
    expect(idsIn(each.take(bars))).toEqual([[], [1], []])
    each.spawn(Health)
    each.emit(Hit, { damage: 1 })
  }
})

it('hears of a write to a trait that is asked for deep in the terms', () => {
  const world = createWorld()
  const reader = changeReader('deep', Or(Not(Position), Or(Health, Defeated)))
  const entity = world.spawn(Health, Position)
  world.take(reader)
  entity.write(Position, 'x', 1)
  expect(world.take(reader).changed).toEqual([])
  entity.write(Health, 'hp', 1)
  expect(ids(world.take(reader).changed)).toEqual([1])
})

it('still reports, after a load, a destroyed entity whose id is above all the living', () => {
  const world = createWorld()
  const all = times(100, () => world.spawn(Health))
  world.take(bars)
  for (const entity of all) entity.destroy()
  const loaded = deserialize(serialize(world), { definitions: [bars] })
  expect(ids(loaded.take(bars).removed)).toEqual(ids(all))
})
