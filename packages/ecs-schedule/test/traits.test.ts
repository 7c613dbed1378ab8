import { createActions, createWorld, deserialize, serialize, Template, trait } from 'ecs-schedule'
import { describe, expect, it } from 'vitest'
import {
  Aim,
  Bag,
  ChildOf,
  Defeated,
  HasEffect,
  Health,
  ids,
  Name,
  Position,
  times,
} from './fixtures.ts'

describe('records', () => {
  it('start from their defaults and merge what is set', () => {
    const goblin = createWorld().spawn(Health({ hp: 7 }))
    expect(goblin.get(Health)).toEqual({ hp: 7, max: 10 })
    goblin.set(Health, { max: 8, hp: undefined })
    goblin.write(Health, 'hp', 3)
    expect([goblin.read(Health, 'hp'), goblin.read(Health, 'max')]).toEqual([3, 8])
  })

  it('keep their data when added again, unless new data is given', () => {
    const goblin = createWorld().spawn(Health({ hp: 7, max: 9 }))
    goblin.add(Health)
    expect(goblin.get(Health)).toEqual({ hp: 7, max: 9 })
    goblin.add(Health({ hp: 2 }))
    expect(goblin.get(Health)).toEqual({ hp: 2, max: 9 })
    goblin.remove(Health)
    goblin.add(Health)
    expect(goblin.get(Health)).toEqual({ hp: 10, max: 10 })
  })

  it('are handed out frozen, and later writes leave the copy alone', () => {
    const goblin = createWorld().spawn(Health)
    const before = goblin.get(Health)
    expect(() => Object.assign(before, { hp: 1 })).toThrow(TypeError)
    goblin.set(Health, { hp: 1 })
    expect(before.hp).toBe(10)
  })

  it('refuse bad data whole', () => {
    const world = createWorld()
    const goblin = world.spawn(Health)
    expect(() => goblin.set(Health, { hp: 1, mana: 2 })).toThrow('Health has no field "mana"')
    expect(() => goblin.set(Health, { hp: 1, max: '3' })).toThrow('Health.max of entity 1')
    expect(() => goblin.set(Position, { x: 1 })).toThrow('no Position on entity 1')
    expect(() => goblin.getOrThrow(Position)).toThrow('no Position on entity 1')
    expect(goblin.get(Health).hp).toBe(10)
    expect(() => world.spawn(Position, Health({ hp: null }))).toThrow('must be a number')
    expect(ids(world.query())).toEqual([1])
    expect(world.query(Position).length).toBe(0)
  })

  it('keep their values as a trait goes from common to rare and back', () => {
    const world = createWorld()
    const all = times(5000, () => world.spawn())
    const given = []
    for (const stride of [4999, 97, 13, 1]) {
      for (let index = 0; index < all.length; index += stride) {
        all[index].add(Position({ x: index }), Name({ text: `n${index}` }))
        given[index] = [index, `n${index}`]
      }
      const read = () =>
        all.map((each) => each.get(Name) && [each.read(Position, 'x'), each.read(Name, 'text')])
      const snapshot = world.snapshot()
      for (const each of all) each.add(Position({ x: -1 }), Name)
      world.restore(snapshot)
      expect(read()).toEqual([...given])
    }
  })
})

it('reaches a world trait through the same accessor', () => {
  const world = createWorld()
  const hp = world.field(Health, 'hp')
  expect(() => hp.read()).toThrow('no Health on the world')
  world.add(Health)
  hp.writeWorld(7)
  expect([hp.read(), world.read(Health, 'hp')]).toEqual([7, 7])
})

it('keeps a field’s cells current through growth, and a restore from when the trait was rare', () => {
  const world = createWorld()
  const far = times(2000, () => world.spawn()).at(-1)
  far.add(Health({ hp: 3 }))
  const snapshot = world.snapshot()
  const cells = world.field(Health, 'hp').cells()
  const farther = times(9000, () => world.spawn()).at(-1)
  farther.add(Health({ hp: 5 }))
  far.write(Health, 'hp', 4)
  expect([cells[far.id()], cells[farther.id()]]).toEqual([4, 5])
  world.restore(snapshot)
  expect([cells[far.id()], far.read(Health, 'hp')]).toEqual([3, 3])
  far.add(Name({ text: 'Far' }))
  expect(world.field(Name, 'text').cells()[far.id()]).toBe('Far')
})

it('rolls back and reports a cell that was written unchecked', () => {
  const world = createWorld()
  const hero = world.spawn(Health({ hp: 3 }))
  const hp = world.field(Health, 'hp')
  const cells = hp.cells()
  const snapshot = world.snapshot()
  for (const value of [4, 5]) hp.writeCell(hero, value)
  expect([cells[hero.id()], hero.read(Health, 'hp')]).toEqual([5, 5])
  world.restore(snapshot)
  expect(hero.read(Health, 'hp')).toBe(3)
  const changed = []
  world.onChange(Health, (entity) => changed.push(entity))
  hp.writeCell(hero, 6)
  expect(changed).toEqual([hero])
  hero.destroy()
  expect(() => hp.writeCell(hero, 7)).toThrow('dead')
})

it('reaches one field through a kept accessor, with every check', () => {
  const world = createWorld()
  const [hp, text] = [world.field(Health, 'hp'), world.field(Name, 'text')]
  const snapshot = world.snapshot()
  const near = world.spawn(Health)
  const far = times(2000, () => world.spawn()).at(-1)
  const heard = []
  world.onChange(Health, (entity) => heard.push(hp.read(entity)))
  hp.write(near, 4)
  far.add(Health, Name)
  hp.write(far, hp.read(near) + 1)
  text.write(far, 'far')
  expect([heard, text.read(far)]).toEqual([[4, 5], 'far'])
  expect(() => text.read(near)).toThrow('no Name on entity 1')
  expect(() => hp.read(createWorld().spawn(Health))).toThrow('another world')
  world.restore(snapshot)
  world.spawn(Health)
  expect(() => hp.write(near, 1)).toThrow('entity 1 is dead')
})

describe('objects', () => {
  it('are not shared between entities, nor with the caller', () => {
    const world = createWorld()
    const items = ['rope']
    const [one, other] = [world.spawn(Bag({ items })), world.spawn(Bag)]
    items.push('stray')
    other.update(Bag, (bag) => {
      bag.items.push('torch')
    })
    expect([one.get(Bag).items, other.get(Bag).items]).toEqual([['rope'], ['torch']])
  })

  it('are read-only all the way down', () => {
    const { items } = createWorld()
      .spawn(Bag({ items: [{ a: 1 }, new Map(), new Set()] }))
      .get(Bag)
    expect(() => items.push(1)).toThrow(TypeError)
    expect(() => Object.assign(items[0], { a: 2 })).toThrow(TypeError)
    expect(() => items[1].set(1, 2)).toThrow('read-only')
    expect(() => items[2].add(1)).toThrow('read-only')
  })

  it('share the parts that an update left alone', () => {
    const entity = createWorld().spawn(Bag({ items: [{ a: 1 }, new Map([[1, { b: 2 }]])] }))
    const before = entity.get(Bag)
    entity.update(Bag, (bag) => {
      bag.items[1].get(1).b = 3
    })
    expect(entity.get(Bag).items[0]).toBe(before.items[0])
    expect([before, entity.get(Bag)].map((bag) => bag.items[1].get(1).b)).toEqual([2, 3])
  })

  it('refuse what a snapshot could not protect, unless the trait is external', () => {
    class Mesh {}
    const world = createWorld()
    const cycle = { items: [] }
    cycle.items.push(cycle)
    expect(() => world.spawn(Bag({ items: [new Mesh()] }))).toThrow("Bag can't roll back a Mesh")
    expect(() => world.spawn(Bag(cycle))).toThrow("Bag can't hold a cycle")
    const Look = trait('Look', () => new Mesh(), { external: true })
    const mesh = new Mesh()
    expect(world.spawn(Look(mesh)).get(Look)).toBe(mesh)
    expect(Object.isFrozen(mesh)).toBe(false)
  })
})

it('adds required traits, through any number of steps, without overwriting', () => {
  const Moving = trait('Moving', { speed: 1 }, { requires: [Position({ x: 5 })] })
  const Flying = trait('Flying', {}, { requires: [Moving] })
  const world = createWorld()
  expect(world.spawn(Flying).get(Position)).toEqual({ x: 5, y: 0 })
  expect(world.spawn(Flying, Position({ y: 2 })).get(Position)).toEqual({ x: 0, y: 2 })
})

it('keeps world traits out of queries', () => {
  const world = createWorld()
  expect(world.get(Health)).toBeUndefined()
  expect(() => world.set(Health, { hp: 1 })).toThrow('no Health on the world')
  world.add(Health({ hp: 3 }), Defeated)
  world.write(Health, 'max', world.read(Health, 'hp') + 1)
  expect(world.get(Health)).toEqual({ hp: 3, max: 4 })
  expect([world.query(Health).length, world.query().length]).toEqual([0, 0])
  world.remove(Defeated)
  expect(world.has(Defeated)).toBe(false)
})

it('refuses two traits of one name in one world', () => {
  expect(() => createWorld().spawn(Health, trait('Health'))).toThrow('named "Health"')
})

it('tells hundreds of traits apart', () => {
  const traits = times(300, (index) => trait(`T${index}`, { value: index }))
  const entity = createWorld().spawn(...traits)
  expect(traits.map((each) => entity.read(each, 'value'))).toEqual(times(300, (index) => index))
})

describe('templates', () => {
  it('are skipped by queries that do not name the tag', () => {
    const world = createWorld()
    const template = world.spawn(Template, Health)
    expect(world.query(Health).length).toBe(0)
    expect(world.query(Health, Template).first()).toBe(template)
  })

  it('give their traits and pairs to instances, under the overrides', () => {
    const world = createWorld()
    const [camp, cave, curse] = times(3, () => world.spawn())
    const template = world.spawn(
      Template,
      Defeated,
      Health({ hp: 7, max: 7 }),
      Aim({ at: camp }),
      ChildOf(camp),
      HasEffect(curse, { turns: 2 }),
    )
    const heard = []
    world.onAdd(Health, (entity) => heard.push(entity.get(Health)))
    world.onChange(Health, () => heard.push('change'))
    const goblin = world.instantiate(template, Health({ hp: 5 }), ChildOf(cave))
    expect(heard).toEqual([{ hp: 5, max: 7 }])
    expect([goblin.has(Template), goblin.has(Defeated)]).toEqual([false, true])
    expect(goblin.read(Aim, 'at')).toBe(camp)
    expect(goblin.targetFor(ChildOf)).toBe(cave)
    expect(goblin.get(HasEffect(curse))).toEqual({ turns: 2, damage: 0 })
    expect(template.get(Health).hp).toBe(7)
    expect(() => world.instantiate(goblin)).toThrow('not a living template')
  })
})

it('binds actions once for each world', () => {
  const actions = createActions((world) => ({ recruit: () => world.spawn(Health) }))
  const [one, other] = [createWorld(), createWorld()]
  actions(one).recruit()
  expect(actions(one)).toBe(actions(one))
  expect([one.query(Health).length, other.query(Health).length]).toEqual([1, 0])
  expect(actions(other)).not.toBe(actions(one))
})

it('never lets an update undo what its own callback changed', () => {
  const entity = createWorld().spawn(Health, Bag)
  entity.update(Health, (health) => {
    health.hp--
    entity.write(Health, 'max', 20)
  })
  expect(entity.get(Health)).toEqual({ hp: 9, max: 20 })
  expect(() => entity.update(Bag, () => entity.set(Bag, { items: [1] }))).toThrow('its own update')
  expect(entity.get(Bag).items).toEqual([1])
})

it('keeps an undefined field through update, instantiate and a save', () => {
  const Hand = trait('Hand', { holds: 'sword' })
  const world = createWorld()
  const template = world.spawn(Template, Hand)
  template.update(Hand, (hand) => {
    hand.holds = undefined
  })
  const loaded = deserialize(serialize(world), { definitions: [Hand] }).entity(1)
  for (const entity of [template, world.instantiate(template), loaded]) {
    expect(entity.get(Hand)).toStrictEqual({ holds: undefined })
  }
})

it('stores a value as it was given, or refuses it', () => {
  const world = createWorld()
  const entity = world.spawn(Bag({ items: [{ a: 1, b: 2 }, new Set([{ n: 1 }, { n: 2 }]), {}] }))
  entity.update(Bag, ({ items }) => {
    items[0] = { b: 2, a: 1 }
    items[1].delete([...items[1]][0])
    items[1].add({ n: 2 })
    items[2] = Object.create(null)
  })
  const { items } = deserialize(serialize(world), { definitions: [Bag] })
    .entity(1)
    .get(Bag)
  expect([Object.keys(items[0]), items[1].size, items[2].constructor]).toEqual([
    ['b', 'a'],
    2,
    undefined,
  ])
  for (const odd of [
    new (class extends Map {})(),
    new (class extends Array {})(),
    { [Symbol()]: 1 },
  ]) {
    expect(() => entity.set(Bag, { items: [odd] })).toThrow("Bag can't roll back")
  }
})
