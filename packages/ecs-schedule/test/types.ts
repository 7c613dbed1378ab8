// Checked by the compiler against the built declarations, and never run.
import {
  changeReader,
  createWorld,
  type Entity,
  event,
  eventReader,
  Not,
  Optional,
  Or,
  ParentsFirst,
  phase,
  relation,
  serialize,
  state,
  system,
  trait,
  WithData,
} from 'ecs-schedule'
import { usePairs, useQueryData, useTrait, useWorldTrait } from 'ecs-schedule/react'
import { expectTypeOf } from 'vitest'

class Mesh {
  visible = true
  draw(): void {}
}
interface Stats {
  hp: number | null
  next?: Stats
}
type Tree = { level: number; children: Tree[]; visit: () => void }
const Health = trait('Health', { hp: 10, note: '', alive: true })
const Speed = trait('Speed', { cells: 0 })
const Climb = trait('Climb', { cells: 0 })
const Aim = trait('Aim', { at: null as Entity | null })
const Bag = trait('Bag', () => ({ items: [] as string[], counts: new Map<string, number>() }))
const Look = trait('Look', () => new Mesh(), { external: true })
const Tiles = trait('Tiles', () => ({ cells: new Uint8Array(4) }))
const Tag = trait('Tag')
const HasEffect = relation('HasEffect', { store: { turns: 0 } })
const Likes = relation('Likes')
const Hit = event<{ damage: number }>('Hit')
const Tick = event('Tick')
const Screen = state('Screen', ['menu', 'play'])

const world = createWorld()
const entity = world.spawn(Health({ hp: 1 }), Bag, Tag, Look(new Mesh()))

type HealthData = { readonly hp: number; readonly note: string; readonly alive: boolean }
type BagData = { readonly items: readonly string[]; readonly counts: ReadonlyMap<string, number> }

export function infers(): void {
  expectTypeOf(entity.get(Health)).toEqualTypeOf<HealthData | undefined>()
  expectTypeOf(world.getOrThrow(Bag)).toEqualTypeOf<BagData>()
  expectTypeOf(entity.getOrThrow(Look)).toEqualTypeOf<Mesh>()
  expectTypeOf(entity.read(Aim, 'at')).toEqualTypeOf<Entity | null>()
  expectTypeOf(entity.read(HasEffect(entity), 'turns')).toEqualTypeOf<number>()
  expectTypeOf(world.field(Health, 'note').read(entity)).toEqualTypeOf<string>()
  expectTypeOf(world.take(eventReader('hits', Hit))).toEqualTypeOf<{ readonly damage: number }[]>()
  expectTypeOf(world.take(changeReader('bars', Health)).changed).toEqualTypeOf<Entity[]>()
  expectTypeOf(Screen.get(world)).toEqualTypeOf<'menu' | 'play' | undefined>()
  entity.set(Bag, entity.getOrThrow(Bag))
  entity.update(Bag, (bag) => {
    expectTypeOf(bag.items).toEqualTypeOf<string[]>()
  })
  world.query(Tag, Speed, Not(Aim), Likes('*'), Or(Health, Tag), Bag).updateEach((values) => {
    expectTypeOf(values).toEqualTypeOf<[{ cells: number }, BagData]>()
  })
  world.onAdd(HasEffect, (_entity, target) => expectTypeOf(target).toEqualTypeOf<Entity>())
  world.onRemove(world.query(Health), (leaver) => expectTypeOf(leaver).toEqualTypeOf<Entity>())
  world.emit(Tick)
  world
    .query(
      Optional(Speed),
      ParentsFirst(Likes),
      WithData(HasEffect(entity)),
      WithData(HasEffect('*')),
    )
    .updateEach((values) => {
      type Effect = { turns: number }
      expectTypeOf(values).toEqualTypeOf<
        [{ cells: number } | undefined, Effect, [Entity, Effect][]]
      >()
    })
  const Timer = trait('Timer', { left: 0 as number | null }, { mixed: ['left'] })
  expectTypeOf(entity.read(Timer, 'left')).toEqualTypeOf<number | null>()
  expectTypeOf(entity.getOrThrow(Tiles).cells[0]).toEqualTypeOf<number>()
  entity.set(Tiles, { cells: new Uint8Array(2) })
  entity.update(Tiles, ({ cells }) => void cells.fill(1))
  trait('Tree', (): Tree => ({ level: 1, children: [], visit: () => {} }))
  trait('Stats', { stats: { hp: 1 } as Stats, level: 1 as 1 | 2, note: null as unknown })
  serialize(world, { omit: [Likes] })
  entity.update(Health, (_health): void => {})
  entity.update(Bag, (bag) => bag.items.push('rope'))
}

export function useInferred(): void {
  expectTypeOf(useTrait(null, Health)).toEqualTypeOf<HealthData | undefined>()
  expectTypeOf(useWorldTrait(Bag)).toEqualTypeOf<BagData | undefined>()
  expectTypeOf(useQueryData(Tag, Speed)[0][1]).toEqualTypeOf<{ readonly cells: number }>()
  expectTypeOf(usePairs(entity, HasEffect)[0][1]).toEqualTypeOf<{ readonly turns: number }>()
}

export function rejects(): void {
  // @ts-expect-error: a number column can't hold null
  trait('Timer', { left: 0 as number | null })
  // @ts-expect-error: nor can a pair's
  relation('Owes', { store: { amount: 0 as number | null } })
  // @ts-expect-error: a class instance can't be rolled back
  trait('Body', { mesh: null as Mesh | null })
  // @ts-expect-error: at any depth
  trait('Log', () => ({ days: [] as { at: Date }[] }))
  // @ts-expect-error: it needs to be external
  trait('Look', () => new Mesh())
  // @ts-expect-error: a typed array is read-only too
  entity.getOrThrow(Tiles).cells[0] = 1
  // @ts-expect-error: through its methods as well
  entity.getOrThrow(Tiles).cells.fill(1)
  // @ts-expect-error: a local relation can't destroy what peers share
  relation('Holds', { local: true, autoDestroy: 'source' })
  // @ts-expect-error: this field holds only numbers
  trait('Timer', { left: 0 }, { mixed: ['left'] })
  // @ts-expect-error: a tag has no data
  Optional(Tag)
  // @ts-expect-error: no such field
  Health({ mana: 1 })
  // @ts-expect-error: the wrong type
  entity.set(Health, { hp: '1' })
  // @ts-expect-error: no such field
  entity.read(Health, 'mana')
  // @ts-expect-error: the wrong type
  entity.write(Health, 'note', 1)
  // @ts-expect-error: an object is replaced whole
  entity.set(Bag, { items: [] })
  // @ts-expect-error: what get returns is read-only
  entity.getOrThrow(Health).hp = 1
  // @ts-expect-error: all the way down
  entity.getOrThrow(Bag).items.push('rope')
  // @ts-expect-error: a returned value would be ignored
  entity.update(Bag, (bag) => ({ ...bag, items: [] }))
  // @ts-expect-error: an external value can't be copied
  entity.update(Look, () => {})
  // @ts-expect-error: a tag has no data
  entity.get(Tag)
  // @ts-expect-error: a tag takes no data
  Tag({})
  // @ts-expect-error: a tag has no changes
  world.onChange(Tag, () => {})
  // @ts-expect-error: a pair needs a target
  entity.add(Likes)
  // @ts-expect-error: and just one
  entity.add(Likes('*'))
  // @ts-expect-error: a wildcard has no data
  entity.get(HasEffect('*'))
  // @ts-expect-error: this relation has no store
  Likes(entity, { turns: 1 })
  // @ts-expect-error: not a relation
  entity.targetsFor(Health)
  // @ts-expect-error: an id is not a handle
  Likes(entity.id())
  // @ts-expect-error: a query takes no data
  world.query(Health({ hp: 1 }))
  // @ts-expect-error: a term is not a trait
  world.spawn(Not(Tag))
  // @ts-expect-error: a trait has no target
  world.onAdd(Health, (_entity: Entity, _target: Entity) => {})
  // @ts-expect-error: a filter is observed through a query
  world.onAdd(Likes([Tag]), () => {})
  // @ts-expect-error: not an event
  world.emit(Health)
  world.query(Speed, Climb).updateColumns([Speed], ([, climb]) => {
    // @ts-expect-error: the same fields as what is declared, but another trait
    climb.cells[1] = 0
  })
  // @ts-expect-error: the payload is missing
  world.emit(Hit)
  // @ts-expect-error: the wrong payload
  world.emit(Hit, { damage: '1' })
  // @ts-expect-error: no such value
  Screen.set(world, 'shop')
  // @ts-expect-error: not a snapshot
  world.restore({})
  // @ts-expect-error: a system needs a phase
  system('idle', {}, () => {})
  // @ts-expect-error: an event is read through a reader
  system('deaf', { phase: phase('Act'), reads: [Hit] }, () => {})
  // @ts-expect-error: the query lacks what it is to write
  world.query(Health).updateColumns([Speed], () => {})
  world.query(Health, Speed).updateColumns([Health], ([health, speed]) => {
    health.hp[1] = speed.cells[1]
    // @ts-expect-error: not declared as written
    speed.cells[1] = 0
    // @ts-expect-error: only numbers have columns
    health.note
  })
}

export function takesGenerics<Member, Data extends object, Text extends string>(
  data: Data,
  value: Text,
): void {
  world.spawn(
    trait('List', () => ({ items: [] as Member[] })),
    trait('Any', data),
    trait('Text', { value }),
  )
  world.spawn(
    trait('Made', () => data),
    relation('Link', { store: data })(entity),
  )
}
