import { createWorld, relation, Template, trait } from 'ecs-schedule'
import { expect, it } from 'vitest'
import { Aim, ChildOf, Health, ids, Likes, Name, Owns, Position } from './fixtures.ts'

function ship() {
  const world = createWorld()
  const harbour = world.spawn()
  const hull = world.spawn(Template, Position, Likes(harbour))
  const [mast, gun] = ['mast', 'gun'].map((text) =>
    world.spawn(Position, Name({ text }), ChildOf(hull)),
  )
  gun.add(Aim({ at: mast }), Owns(world.spawn(Position, Health)))
  hull.orderSources(ChildOf, [gun, mast])
  return { world, harbour, hull, gun }
}

it('keeps a template’s dependents out of queries for as long as it is one', () => {
  const { world, hull } = ship()
  expect(world.query(Position).length).toBe(0)
  hull.remove(Template)
  expect(world.query(Position).length).toBe(4)
  hull.add(Template)
  expect(world.query(Position).length).toBe(0)
})

it('copies dependents in order, with their references to each other', () => {
  const { world, harbour, hull } = ship()
  const sizes = []
  world.onAdd(Position, () => sizes.push(world.query(Position).length))
  const copy = world.instantiate(hull, Position({ x: 1 }))
  const [gun, mast] = copy.sourcesFor(ChildOf)
  expect([gun, mast].map((each) => each.read(Name, 'text'))).toEqual(['gun', 'mast'])
  expect([gun.read(Aim, 'at') === mast, copy.has(Likes(harbour)), sizes]).toEqual([
    true,
    true,
    [4, 4, 4, 4],
  ])
  expect([copy.read(Position, 'x'), gun.read(Position, 'x')]).toEqual([1, 0])
  copy.destroy()
  expect([world.query(Position).length, world.query(Template).length]).toEqual([0, 4])
})

it('copies one part of a template by itself', () => {
  const { world, gun } = ship()
  expect(world.instantiate(gun).targetsFor(ChildOf)).toEqual([])
  expect(world.query(Position).length).toBe(2)
})

it('leaves nothing behind when an override is refused', () => {
  const { world, hull } = ship()
  expect(() => world.instantiate(hull, Health({ hp: 'many' }))).toThrow('must be a number')
  expect(ids(world.query())).toEqual([1])
})

it('gives each instance an external value of its own', () => {
  let made = 0
  const Mesh = trait('Mesh', () => ({ number: ++made }), { external: true })
  const Paint = trait('Paint', () => ({ colour: '' }), {
    external: true,
    copy: (paint) => ({ ...paint }),
  })
  const world = createWorld()
  const template = world.spawn(Template, Mesh, Paint({ colour: 'red' }))
  const [one, other] = [
    world.instantiate(template),
    world.instantiate(template, Mesh({ number: 0 })),
  ]
  expect([one.get(Mesh), other.get(Mesh), made]).toEqual([{ number: 2 }, { number: 0 }, 2])
  expect(one.get(Paint)).toEqual({ colour: 'red' })
  expect(one.get(Paint)).not.toBe(template.get(Paint))
})

it('does not copy what an override replaces, and keeps every order of sources', () => {
  const Wields = relation('Wields', { exclusive: true, autoDestroy: 'target' })
  const { world, hull } = ship()
  hull.add(Wields(world.spawn(Health)))
  const parts = hull.sourcesFor(ChildOf)
  for (const part of parts.toReversed()) part.add(Likes(hull))
  const copy = world.instantiate(hull, Wields(world.spawn()))
  expect(ids(copy.sourcesFor(Likes))).toEqual(ids(copy.sourcesFor(ChildOf)).reverse())
  copy.destroy()
  expect(ids(world.query())).toEqual([1])
})
