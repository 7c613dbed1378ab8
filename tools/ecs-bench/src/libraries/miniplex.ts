import { type Query, World } from 'miniplex'
import { drive } from '../driver.ts'
import { type Bag, earn, earned, newBag, objectUpdates } from '../object-updates.ts'
import { rollbackCases } from '../rollback/cases.ts'
import { createGame } from '../rollback/miniplex.ts'
import type { Library } from '../scenarios.ts'
import { times } from '../workloads.ts'

// A trait is a property of the entity, and a number is the cheapest value that it can have.
type Thing = Record<string, number>

const NAMES = times(100, (index) => Object.keys({ [`trait${index}`]: 0 })[0])
let namesUsed = 0

const shared = drive<World<Thing>, string, Thing, Query<Thing>>({
  createWorld() {
    namesUsed = 0
    return new World()
  },
  tag: () => NAMES[namesUsed++],
  value: () => NAMES[namesUsed++],
  spawner(world, traits) {
    const pattern = Object.fromEntries(traits.map((name) => [name, 1]))
    return () => world.add({ ...pattern })
  },
  destroy: (world, entity) => world.remove(entity),
  add: (world, entity, tag) => world.addComponent(entity, tag, 1),
  remove: (world, entity, tag) => world.removeComponent(entity, tag),
  has: (_world, entity, tag) => entity[tag] !== undefined,
  query: (world, all, not) =>
    (not ? world.with(...all).without(not) : world.with(...all)).connect() as Query<Thing>,
  count: (_world, query) => query.size,
  read: (_world, entity, name) => entity[name],
  write(_world, entity, name, value) {
    entity[name] = value
  },
  checksAccess: false,
  double: (_world, { entities }, name) => DOUBLE[name](entities),
  swap: (_world, { entities }, _one, other) => SWAP[other](entities),
  addTo(_world, { entities }) {
    for (const entity of entities) entity.trait0 += entity.trait1
  },
  observe(world, tag, added, removed) {
    const query = world.with(tag).connect()
    query.onEntityAdded.subscribe(added)
    query.onEntityRemoved.subscribe(removed)
  },
})

type Loops = Record<string, (entities: Thing[]) => void>

// Its users name properties in their source. A name in a variable would slow each loop unfairly.
// biome-ignore format: a table
const DOUBLE: Loops = {
  trait0: (all) => { for (const each of all) each.trait0 *= 2 },
  trait1: (all) => { for (const each of all) each.trait1 *= 2 },
  trait2: (all) => { for (const each of all) each.trait2 *= 2 },
  trait3: (all) => { for (const each of all) each.trait3 *= 2 },
  trait4: (all) => { for (const each of all) each.trait4 *= 2 },
  trait26: (all) => { for (const each of all) each.trait26 *= 2 },
}
// biome-ignore format: a table
const SWAP: Loops = {
  trait1: (all) => { for (const each of all) { const kept = each.trait0; each.trait0 = each.trait1; each.trait1 = kept } },
  trait3: (all) => { for (const each of all) { const kept = each.trait2; each.trait2 = each.trait3; each.trait3 = kept } },
  trait4: (all) => { for (const each of all) { const kept = each.trait2; each.trait2 = each.trait4; each.trait4 = kept } },
}

const objects = objectUpdates((n) => {
  const world = new World<{ bag: Bag }>()
  const entities = times(n, () => world.add({ bag: newBag() }))
  return {
    bags: () => entities.map(({ bag }) => bag),
    replace() {
      for (let i = 0; i < n; i++) entities[i].bag = earned(entities[i].bag)
    },
    overwrite() {
      for (let i = 0; i < n; i++) earn(entities[i].bag)
    },
  }
})

export const library: Library = { ...shared, ...rollbackCases(createGame), ...objects }
