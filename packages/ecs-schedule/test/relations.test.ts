import { createWorld, Not, Or } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { ChildOf, Defeated, Enemy, HasEffect, Health, ids, Likes, Owns, times } from './fixtures.ts'

it('keeps data for each pair, and refreshes it on a second add', () => {
  const world = createWorld()
  const [poison, fire, goblin] = times(3, () => world.spawn())
  goblin.add(HasEffect(poison, { turns: 1, damage: 2 }), HasEffect(fire, { turns: 9 }))
  goblin.add(HasEffect(poison, { turns: 3, damage: 2 }))
  goblin.write(HasEffect(fire), 'damage', 4)
  expect(ids(goblin.targetsFor(HasEffect))).toEqual([1, 2])
  expect(goblin.get(HasEffect(poison))).toEqual({ turns: 3, damage: 2 })
  expect(goblin.get(HasEffect(fire))).toEqual({ turns: 9, damage: 4 })
  expect(() => goblin.get(HasEffect('*'))).toThrow('HasEffect needs one target')
  expect(() => HasEffect(undefined)).toThrow('HasEffect needs a target')
})

it('matches a wildcard until the last pair goes', () => {
  const world = createWorld()
  const [one, other] = times(2, () => world.spawn())
  const fan = world.spawn(Likes(one), Likes(other))
  fan.remove(Likes(one))
  expect([fan.has(Likes('*')), world.query(Likes('*')).length]).toEqual([true, 1])
  other.destroy()
  expect([fan.has(Likes('*')), world.query(Likes('*')).length]).toEqual([false, 0])
  expect(fan.has(Likes(world.spawn()))).toBe(false)
})

it('removes by wildcard and by filter', () => {
  const world = createWorld()
  const fan = world.spawn(Likes(world.spawn(Enemy)), Likes(world.spawn()), Likes(world.spawn()))
  fan.remove(Likes([Enemy]))
  expect(ids(fan.targetsFor(Likes))).toEqual([2, 3])
  fan.remove(Likes('*'))
  expect(fan.targetsFor(Likes)).toEqual([])
})

it('replaces the pair of an exclusive relation, but not for bad data', () => {
  const world = createWorld()
  const [first, second] = times(2, () => world.spawn())
  const child = world.spawn(ChildOf(first))
  expect(() => child.add(ChildOf(second, { age: 1 }))).toThrow('no field')
  expect(child.targetFor(ChildOf)).toBe(first)
  child.add(ChildOf(second))
  first.destroy()
  expect(ids(child.targetsFor(ChildOf))).toEqual([2])
})

it('keeps sources in the order given, while queries go by id', () => {
  const world = createWorld()
  const [parent, a, b, c] = times(4, () => world.spawn())
  for (const child of [c, a, b]) child.add(ChildOf(parent))
  expect(ids(parent.sourcesFor(ChildOf))).toEqual([4, 2, 3])
  parent.orderSources(ChildOf, [b, c, a])
  expect(ids(parent.sourcesFor(ChildOf))).toEqual([3, 4, 2])
  expect(ids(world.query(ChildOf(parent)))).toEqual([2, 3, 4])
  expect(() => parent.orderSources(ChildOf, [a, a, b])).toThrow('each ChildOf pair')
})

it('lists ancestors and descendants nearest first, through cycles', () => {
  const world = createWorld()
  const top = world.spawn()
  const middle = world.spawn(Likes(top))
  const bottom = world.spawn(Likes(middle))
  world.spawn(Likes(top))
  top.add(Likes(bottom))
  expect(ids(top.descendants(Likes))).toEqual([2, 4, 3])
  expect(ids(bottom.ancestors(Likes))).toEqual([2, 1])
})

it('filters on the target, and follows changes to it', () => {
  const world = createWorld()
  const target = world.spawn(Enemy)
  const fan = world.spawn(Health, Likes(target))
  world.spawn(Health, Likes(fan))
  const traitors = world.query(Likes([Enemy, Not(Defeated)]))
  expect(ids(traitors)).toEqual([2])
  expect(ids(world.query(Likes([Likes([Enemy])])))).toEqual([3])
  expect(ids(world.query(Health, Not(Likes(target))))).toEqual([3])
  expect(ids(world.query(Or(Likes(fan), Enemy)))).toEqual([1, 3])
  target.add(Defeated)
  expect(traitors.length).toBe(0)
})

it('follows a change to a target whose id is far from its source', () => {
  const world = createWorld()
  const target = world.spawn()
  times(200, () => world.spawn())
  world.spawn(Likes(target))
  expect(world.query(Likes([Enemy])).length).toBe(0)
  target.add(Enemy)
  expect(ids(world.query(Likes([Enemy])))).toEqual([202])
})

it('cascades in both directions, and round a cycle', () => {
  const world = createWorld()
  const sword = world.spawn()
  const knight = world.spawn(Owns(sword))
  const squire = world.spawn(ChildOf(knight))
  const bystander = world.spawn(Likes(squire))
  knight.add(ChildOf(sword))
  knight.destroy()
  expect(ids(world.query())).toEqual([bystander.id()])
  expect(bystander.has(Likes('*'))).toBe(false)
})

it.each([false, true])('cascades 50,000 deep (observed: %s)', (observed) => {
  const world = createWorld()
  const root = world.spawn(Health)
  let last = root
  for (let depth = 1; depth < 50_000; depth++) last = world.spawn(Health, ChildOf(last))
  let removals = 0
  if (observed) world.onRemove(Health, () => removals++)
  root.destroy()
  expect([world.query().length, removals]).toEqual([0, observed ? 50_000 : 0])
})
