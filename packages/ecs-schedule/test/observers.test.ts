import { createWorld, Not } from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import { Bag, ChildOf, Defeated, Enemy, HasEffect, Health, Likes, Name, times } from './fixtures.ts'

function watched() {
  const world = createWorld()
  const heard = []
  const note = (label) => (entity, target) =>
    heard.push([label, entity.id(), target?.id()].join(' ').trim())
  return { world, heard, note }
}

it('fire in the order registered, once for each real change', () => {
  const { world, heard, note } = watched()
  world.onAdd(Health, note('first'))
  const stop = world.onAdd(Health, note('second'))
  world.onChange(Health, note('change'))
  world.onChange(Bag, note('bag'))
  world.onRemove(Health, note('remove'))
  const entity = world.spawn(Health({ hp: Number.NaN }), Bag({ items: [{ a: 1 }] }))
  entity.add(Health)
  entity.set(Health, { hp: Number.NaN })
  entity.set(Bag, { items: [{ a: 1 }] })
  entity.update(Bag, () => {})
  entity.set(Health, { hp: 1, max: 2 })
  entity.remove(Health, Health)
  stop()
  entity.add(Health)
  expect(heard).toEqual(['first 1', 'second 1', 'change 1', 'remove 1', 'first 1'])
})

it('hear of pairs, for any target or for one', () => {
  const { world, heard, note } = watched()
  const [poison, fire, goblin] = times(3, () => world.spawn())
  world.onAdd(HasEffect, note('add'))
  world.onChange(HasEffect('*'), note('change'))
  world.onRemove(HasEffect(fire), note('out'))
  goblin.add(HasEffect(poison), HasEffect(fire))
  goblin.add(HasEffect(poison, { turns: 3 }))
  poison.destroy()
  fire.destroy()
  expect(heard).toEqual(['add 3 1', 'add 3 2', 'change 3 1', 'out 3 2'])
})

it('can read all of an entity that is being destroyed, and its parent', () => {
  const { world, heard } = watched()
  const parent = world.spawn(Name({ text: 'parent' }))
  world.spawn(Name({ text: 'child' }), Health({ hp: 4 }), ChildOf(parent))
  world.onRemove(Name, (entity) => heard.push(entity.get(Name).text))
  world.onRemove(Health, (entity) => heard.push(entity.targetFor(ChildOf).get(Name).text))
  world.onRemove(ChildOf, (entity) => heard.push(entity.get(Health).hp))
  parent.destroy()
  expect(heard).toEqual(['child', 'parent', 4, 'parent'])
})

it.each([
  ['removes it again', (entity) => entity.remove(Health)],
  ['destroys the entity', (entity) => entity.destroy()],
])('all read the data once when the first one %s', (_name, meddle) => {
  const { world, heard } = watched()
  world.onRemove(Health, (entity) => {
    heard.push(`first ${entity.get(Health).hp}`)
    meddle(entity)
  })
  world.onRemove(Health, (entity) => heard.push(`second ${entity.get(Health).hp}`))
  world.spawn(Health({ hp: 4 })).remove(Health)
  world.spawn(Health({ hp: 5 })).destroy()
  expect(heard).toEqual(['first 4', 'second 4', 'first 5', 'second 5'])
  expect(world.query(Health).length).toBe(0)
})

it('hear of an add before the removal that another observer made of it', () => {
  const { world, heard, note } = watched()
  world.onAdd(Enemy, (entity) => entity.remove(Enemy))
  world.onAdd(Enemy, note('add'))
  world.onRemove(Enemy, note('remove'))
  world.spawn(Enemy)
  expect(heard).toEqual(['add 1', 'remove 1'])
})

it('can add to a cascade, or rescue from it', () => {
  const { world } = watched()
  const [parent, refuge] = times(2, () => world.spawn())
  const first = world.spawn(Enemy, ChildOf(parent))
  const rescued = world.spawn(ChildOf(parent))
  let latecomer
  world.onRemove(Enemy, () => {
    rescued.add(ChildOf(refuge))
    latecomer = world.spawn(ChildOf(parent))
  })
  parent.destroy()
  expect([first, rescued, latecomer].map((each) => each.isAlive())).toEqual([false, true, false])
})

it('can destroy a parent that a child is leaving, and spare the child', () => {
  const { world } = watched()
  const child = world.spawn(ChildOf(world.spawn()))
  world.onRemove(ChildOf, (_child, parent) => parent.destroy())
  child.remove(ChildOf('*'))
  expect(world.query().toArray()).toEqual([child])
})

it('leave the world whole when they throw, and every error is reported', () => {
  const { world, heard, note } = watched()
  const parent = world.spawn(Health)
  world.spawn(Health, ChildOf(parent))
  world.onRemove(Health, (entity) => {
    throw new Error(`no ${entity.id()}`)
  })
  world.onRemove(Health, note('after'))
  expect(() => parent.destroy()).toThrow(/no 2.*no 1/)
  expect([heard, world.query().length]).toEqual([['after 2', 'after 1'], 0])
  expect(() => world.restore(world.snapshot())).not.toThrow()
})

it('survive a reset and a restore, which fire none, and cannot time travel', () => {
  const { world, heard, note } = watched()
  world.spawn(Health)
  const snapshot = world.snapshot()
  world.onAdd(Health, note('add'))
  world.onRemove(Health, note('remove'))
  world.reset()
  world.restore(snapshot)
  world.fork().spawn(Health)
  world.spawn(Health)
  expect(heard).toEqual(['add 2'])
  world.onAdd(Enemy, () => world.snapshot())
  expect(() => world.spawn(Enemy)).toThrow('inside a loop or an observer')
})

describe('of a query', () => {
  it('hear each entry and exit, and nothing in between', () => {
    const { world, heard, note } = watched()
    const standing = world.query(Health, Not(Defeated))
    const early = world.spawn(Health({ hp: 3 }))
    world.onAdd(standing, note('enter'))
    world.onRemove(standing, (entity) => heard.push(`exit with ${entity.get(Health).hp}`))
    const fallen = world.spawn(Health, Defeated)
    early.remove(Health)
    fallen.remove(Defeated)
    fallen.add(Defeated)
    fallen.destroy()
    expect(heard).toEqual(['exit with 3', 'enter 2', 'exit with 10'])
  })

  it('follow changes to a target, and stay right through a restore', () => {
    const { world, heard, note } = watched()
    const idol = world.spawn()
    world.spawn(Likes(idol))
    world.onAdd(world.query(Likes([Enemy])), note('enter'))
    world.onRemove(world.query(Likes([Enemy])), note('exit'))
    const before = world.snapshot()
    idol.add(Enemy)
    world.restore(before)
    idol.add(Enemy)
    idol.destroy()
    expect(heard).toEqual(['enter 2', 'enter 2', 'exit 2'])
  })
})

it('refuse a chain that would overflow the stack, and finish it when it is deferred', () => {
  const world = createWorld()
  const chain = times(5000, () => world.spawn(Enemy))
  const destroyNext = (entity) => chain[entity.id()]?.destroy()
  const stop = world.onRemove(Enemy, destroyNext)
  expect(() => chain[0].destroy()).toThrow('256 deep: use world.defer')
  stop()
  world.onRemove(Enemy, (entity) => world.defer(() => destroyNext(entity)))
  world.query(Enemy).first().destroy()
  expect(world.query().length).toBe(0)
})

it('can defer an undo', () => {
  const world = createWorld()
  const snapshot = world.snapshot()
  world.onAdd(Enemy, () => world.defer(() => world.restore(snapshot)))
  expect(world.spawn(Enemy).isAlive()).toBe(false)
})

it('tells observers of one target and of every target in the order registered', () => {
  const world = createWorld()
  const [one, other] = [world.spawn(), world.spawn()]
  const heard = []
  const stops = [Likes(one), Likes, Likes(other), Likes(one)].map((subject, at) =>
    world.onAdd(subject, () => heard.push(at)),
  )
  world.spawn(Likes(one))
  stops[1]()
  world.spawn(Likes(other))
  expect(heard).toEqual([0, 1, 3, 2])
})
