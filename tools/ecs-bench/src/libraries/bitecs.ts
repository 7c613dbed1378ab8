import {
  addComponent,
  addEntity,
  commitRemovals,
  createRelation,
  createWorld,
  hasComponent,
  Not,
  observe,
  onAdd,
  onRemove,
  query,
  registerQuery,
  removeComponent,
  removeEntity,
  type World,
} from 'bitecs'
import { drive } from '../driver.ts'
import { addTo, double, swap } from '../id-loops.ts'
import { type Bag, earn, earned, newBag, objectUpdates } from '../object-updates.ts'
import { createGame } from '../rollback/bitecs.ts'
import { rollbackCases } from '../rollback/cases.ts'
import type { Library } from '../scenarios.ts'
import { PAIR_TARGETS, parentOf, sum, times } from '../workloads.ts'

interface Value {
  value: Float64Array
}
type Query = ReturnType<typeof registerQuery>

const ChildOf = createRelation({ exclusive: true, autoRemoveSubject: true })

/** Skips the hashing of terms that `query` does on each call. */
function matches(world: World, { dense }: Query): ArrayLike<number> {
  commitRemovals(world)
  return dense
}

const shared = drive<World<{ capacity: number }>, Value, number, Query>({
  createWorld: (capacity) => createWorld({ capacity: capacity + 1 }),
  tag: () => ({}) as Value,
  value: ({ capacity }) => ({ value: new Float64Array(capacity) }),
  spawner: (world, traits) => () => {
    const id = addEntity(world)
    for (const trait of traits) {
      addComponent(world, id, trait)
      if (trait.value) trait.value[id] = 1
    }
    return id
  },
  destroy: removeEntity,
  add: addComponent,
  remove: removeComponent,
  has: hasComponent,
  query: (world, all, not) => registerQuery(world, not ? [...all, Not(not)] : [...all]),
  count: (world, found) => matches(world, found).length,
  read: (_world, id, { value }) => value[id],
  write(_world, id, trait, value) {
    trait.value[id] = value
  },
  checksAccess: false,
  double: (world, found, { value }) => double(matches(world, found), value),
  swap: (world, found, one, other) => swap(matches(world, found), one.value, other.value),
  addTo: (world, found, to, from) => addTo(matches(world, found), to.value, from.value),
  observe(world, tag, added, removed) {
    observe(world, onAdd(tag), added)
    observe(world, onRemove(tag), removed)
  },
})

const objects = objectUpdates((n) => {
  const bags: Bag[] = []
  const world = createWorld()
  const ids = times(n, () => addEntity(world))
  for (const id of ids) {
    addComponent(world, id, bags)
    bags[id] = newBag()
  }
  return {
    bags: () => ids.map((id) => bags[id]),
    replace() {
      for (let i = 0; i < n; i++) bags[ids[i]] = earned(bags[ids[i]])
    },
    overwrite() {
      for (let i = 0; i < n; i++) earn(bags[ids[i]])
    },
  }
})

export const library: Library = {
  ...shared,
  ...rollbackCases(createGame),
  ...objects,
  pairs(n) {
    const world = createWorld()
    const Owes = createRelation({
      store: () => ({ amount: new Float64Array(n + PAIR_TARGETS + 1) }),
    })
    const targets = times(PAIR_TARGETS, () => addEntity(world))
    const sources = times(n, () => addEntity(world))
    return {
      run() {
        let read = 0
        for (let i = 0; i < n; i++) {
          const pair = Owes(targets[i % PAIR_TARGETS])
          addComponent(world, sources[i], pair)
          pair.amount[sources[i]] = i
        }
        for (let i = 0; i < n; i++) read += Owes(targets[i % PAIR_TARGETS]).amount[sources[i]]
        for (let i = 0; i < n; i++)
          removeComponent(world, sources[i], Owes(targets[i % PAIR_TARGETS]))
        return read + Number(hasComponent(world, sources[0], Owes(targets[0])))
      },
      state: () =>
        sum(sources.keys(), (i) =>
          Number(hasComponent(world, sources[i], Owes(targets[i % PAIR_TARGETS]))),
        ),
    }
  },
  sources(n) {
    const world = createWorld()
    const targets = times(n, () => addEntity(world))
    times(3 * n, (index) => addComponent(world, addEntity(world), ChildOf(targets[index % n])))
    return { run: () => sum(targets, (target) => query(world, [ChildOf(target)]).length) }
  },
  cascade(n) {
    const Value = {}
    let world = createWorld()
    const tree: number[] = []
    return {
      prepare() {
        world = createWorld()
        for (let i = 0; i < n; i++) {
          tree[i] = addEntity(world)
          addComponent(world, tree[i], Value)
          if (i > 0) addComponent(world, tree[i], ChildOf(tree[parentOf(i)]))
        }
      },
      run() {
        removeEntity(world, tree[0])
        return n - query(world, [Value]).length
      },
    }
  },
}
