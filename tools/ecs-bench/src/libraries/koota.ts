import {
  createChanged,
  createQuery,
  createWorld,
  type Entity,
  getStore,
  Not,
  type Query,
  relation,
  type Trait,
  trait,
  type World,
} from 'koota'
import { drive } from '../driver.ts'
import { earn, earned, newBag, objectUpdates } from '../object-updates.ts'
import { rollbackCases } from '../rollback/cases.ts'
import { createGame } from '../rollback/koota.ts'
import type { Library } from '../scenarios.ts'
import { onePercent, PAIR_TARGETS, parentOf, sum, times } from '../workloads.ts'

type Value = Trait<{ value: number }>

const Value = trait({ value: 1 })
const Position = trait({ x: 0, y: 0 })
const Velocity = trait({ x: 1, y: 2 })
const ChildOf = relation({ exclusive: true, autoDestroy: 'orphan' })
const UNTRACKED = { changeDetection: 'never' } as const

// Traits belong to no world, so a program defines them once.
const VALUES = times(64, () => trait({ value: 1 }))
let valuesUsed = 0

const travelled = (world: World): number =>
  sum(world.query(Position), (entity) => sum(Object.values(entity.get(Position) ?? {}), Number))

const shared = drive<World, Value, Entity, Query<[Value, Value]>>({
  createWorld() {
    valuesUsed = 0
    return createWorld()
  },
  dispose: (world) => world.destroy(),
  tag: () => trait() as never,
  value: () => VALUES[valuesUsed++],
  spawner(world, traits) {
    const [only] = traits
    return traits.length === 1 ? () => world.spawn(only) : () => world.spawn(...traits)
  },
  destroy: (_world, entity) => entity.destroy(),
  add: (_world, entity, tag) => entity.add(tag),
  remove: (_world, entity, tag) => entity.remove(tag),
  has: (_world, entity, tag) => entity.has(tag),
  query: (_world, all, not) => (not ? createQuery(...all, Not(not)) : createQuery(...all)) as never,
  count: (world, query) => world.query(query).length,
  read: (_world, entity, of) => entity.get(of)?.value ?? 0,
  // Nothing here reads changes, so `false` spares it from recording them.
  write: (_world, entity, of, value) => entity.set(of, { value }, false),
  checksAccess: true,
  uncheckedIncrement(world, entities, of) {
    const { value } = getStore(world, of)
    return () => {
      for (let i = 0; i < entities.length; i++) value[entities[i].id()] += 1
    }
  },
  double(world, query) {
    world.query(query).useStores(([{ value }], entities) => {
      for (let i = 0; i < entities.length; i++) value[entities[i].id()] *= 2
    })
  },
  swap(world, query) {
    world.query(query).useStores(([{ value: a }, { value: b }], entities) => {
      for (let i = 0; i < entities.length; i++) {
        const id = entities[i].id()
        const kept = a[id]
        a[id] = b[id]
        b[id] = kept
      }
    })
  },
  addTo(world, query) {
    world.query(query).useStores(([{ value: a }, { value: b }], entities) => {
      for (let i = 0; i < entities.length; i++) {
        const id = entities[i].id()
        a[id] += b[id]
      }
    })
  },
  observe(world, tag, added, removed) {
    world.onAdd(tag, added)
    world.onRemove(tag, removed)
  },
})

const objects = objectUpdates((n) => {
  const Bag = trait(newBag)
  const world = createWorld()
  const entities = times(n, () => world.spawn(Bag))
  const bags = getStore(world, Bag)
  return {
    bags: () => entities.flatMap((entity) => entity.get(Bag) ?? []),
    replace() {
      for (let i = 0; i < n; i++) {
        const id = entities[i].id()
        bags[id] = earned(bags[id])
      }
    },
    overwrite() {
      for (let i = 0; i < n; i++) earn(bags[entities[i].id()])
    },
  }
})

export const library: Library = {
  ...shared,
  ...rollbackCases(createGame),
  ...objects,
  changed(n) {
    const world = createWorld()
    const written = onePercent(times(n, () => world.spawn(Value)))
    const query = createQuery(createChanged()(Value))
    world.query(query)
    let stamp = 1
    return {
      run() {
        stamp++
        for (let i = 0; i < written.length; i++) written[i].set(Value, { value: stamp })
        let read = 0
        world.query(query).useStores(([{ value }], entities) => {
          for (let i = 0; i < entities.length; i++) read += value[entities[i].id()]
        })
        return read
      },
    }
  },
  pairs(n) {
    const world = createWorld()
    const Owes = relation({ store: { amount: 0 } })
    const targets = times(PAIR_TARGETS, () => world.spawn())
    const sources = times(n, () => world.spawn())
    return {
      run() {
        let read = 0
        for (let i = 0; i < n; i++) sources[i].add(Owes(targets[i % PAIR_TARGETS], { amount: i }))
        for (let i = 0; i < n; i++)
          read += sources[i].get(Owes(targets[i % PAIR_TARGETS]))?.amount ?? 0
        for (let i = 0; i < n; i++) sources[i].remove(Owes(targets[i % PAIR_TARGETS]))
        return read + Number(sources[0].has(Owes(targets[0])))
      },
      state: () =>
        sum(sources.keys(), (i) => Number(sources[i].has(Owes(targets[i % PAIR_TARGETS])))),
    }
  },
  sources(n) {
    const world = createWorld()
    const targets = times(n, () => world.spawn())
    times(3 * n, (index) => world.spawn(ChildOf(targets[index % n])))
    return { run: () => sum(targets, (target) => world.query(ChildOf(target)).length) }
  },
  cascade(n) {
    const world = createWorld()
    const tree: Entity[] = []
    return {
      prepare() {
        tree[0] = world.spawn(Value)
        for (let i = 1; i < n; i++) tree[i] = world.spawn(Value, ChildOf(tree[parentOf(i)]))
      },
      run() {
        tree[0].destroy()
        return n - world.query(Value).length
      },
    }
  },
  updateEach(n) {
    const world = createWorld()
    times(n, () => world.spawn(Position, Velocity))
    const query = createQuery(Position, Velocity)
    return {
      run() {
        world.query(query).updateEach(([position, velocity]) => {
          position.x += velocity.x
          position.y += velocity.y
        }, UNTRACKED)
        return 0
      },
      state: () => travelled(world),
    }
  },
}
