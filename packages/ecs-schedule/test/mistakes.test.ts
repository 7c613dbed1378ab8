import { inspect } from 'node:util'
import { createWorld, serialize, trait } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { Aim, Bag, ChildOf, Health, ids, Likes, overJson, times } from './fixtures.ts'

it('gives each handle a key that no other ever has', () => {
  const world = createWorld()
  const first = world.spawn()
  const [key, snapshot] = [first.key(), world.snapshot()]
  first.destroy()
  const heir = world.spawn()
  const others = [heir.key(), world.fork().entity(1).key()]
  world.restore(snapshot)
  expect(first.key()).toBe(key)
  expect(new Set([key, ...others, world.spawn().key()]).size).toBe(4)
})

it('reports an external value that was changed in place and set again', () => {
  const Mesh = trait('Mesh', () => ({ visible: true }), { external: true })
  const world = createWorld()
  const entity = world.spawn(Mesh)
  const heard = []
  world.onChange(Mesh, () => heard.push(entity.get(Mesh).visible))
  entity.set(Mesh, Object.assign(entity.get(Mesh), { visible: false }))
  expect(heard).toEqual([false])
})

it('refuses a handle that went through JSON', () => {
  const world = createWorld()
  const entity = world.spawn(Aim)
  expect(() => entity.set(Aim, overJson({ at: entity }))).toThrow(
    'Aim was given a handle that went through JSON',
  )
  expect(() => entity.add(Bag(overJson({ items: [entity] })))).toThrow('went through JSON')
  expect(() => entity.add(Likes(overJson(entity)))).toThrow('Expected an entity')
})

it('prints a handle on one line', () => {
  const world = createWorld()
  const [living, dead] = times(2, () => world.spawn(Health))
  dead.destroy()
  expect(inspect([living, dead])).toBe('[ entity 1, entity 2 (dead) ]')
})

it.each([undefined, null, 'Health', { hp: 1 }])('says that %o is not a trait', (junk) => {
  const world = createWorld()
  const entity = world.spawn(Health)
  const calls = ['add', 'remove', 'has', 'get', 'set', 'update', 'read', 'targetsFor']
  for (const call of calls) expect(() => entity[call](junk)).toThrow('Expected a trait or a pair')
  for (const call of ['spawn', 'query', 'onAdd'])
    expect(() => world[call](junk)).toThrow('Expected a trait')
  expect(() => world.spawn(Health, junk)).toThrow('Expected a trait')
  expect(world.query().length).toBe(1)
})

it('holds anything in a mixed field, whatever its default', () => {
  const Timer = trait('Timer', { left: 0, laps: 0 }, { mixed: ['left'] })
  const entity = createWorld().spawn(Timer({ left: null }))
  expect(entity.get(Timer)).toEqual({ left: null, laps: 0 })
  expect(() => entity.write(Timer, 'laps', null)).toThrow('must be a number')
})

it('finds what points at an entity by any relation, and omits a relation from a save', () => {
  const world = createWorld()
  const idol = world.spawn()
  world.spawn(Likes(idol))
  world.spawn(Likes(idol), ChildOf(idol))
  expect(ids(idol.sourcesFor('*'))).toEqual([3, 2])
  expect(serialize(world, { omit: [Likes] }).stores.map(({ name }) => name)).toEqual(['ChildOf'])
})

it('refuses a wrong reader, field name, omission or object', () => {
  const world = createWorld()
  expect(() => world.take(undefined)).toThrow('Expected a reader')
  expect(() => trait('Timer', { left: 0 }, { mixed: ['lfet'] })).toThrow('no field "lfet"')
  expect(() => serialize(world, { omit: ['Bag'] })).toThrow('Expected a trait')
  expect(() => world.spawn(Bag).set(Bag, undefined)).toThrow("can't be undefined")
})

it('stores the value of a getter, even on a frozen object', () => {
  let size = 1
  const given = Object.freeze({
    get size() {
      return size
    },
  })
  const entity = createWorld().spawn(Bag({ items: [given] }))
  size++
  expect(entity.get(Bag).items).toEqual([{ size: 1 }])
})
