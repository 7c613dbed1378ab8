import { buildQuery, createArchetypeSystem, type Query, World } from 'piecs'
import { drive } from '../driver.ts'
import { addTo, double, swap } from '../id-loops.ts'
import { rollbackCases } from '../rollback/cases.ts'
import { createGame } from '../rollback/piecs.ts'
import type { Library } from '../scenarios.ts'

interface Value {
  id: number
  value: Float64Array
}

const NO_COLUMN = new Float64Array(0)
let capacity = 0

const shared = drive<World, Value, number, Query>({
  createWorld(entities) {
    capacity = entities
    const world = new World()
    world.initialize()
    return world
  },
  tag: (world) => ({ id: world.createComponentId(), value: NO_COLUMN }),
  value: (world) => ({ id: world.createComponentId(), value: new Float64Array(capacity) }),
  spawner(world, traits) {
    const prefab = world.prefabricate([...traits])
    const columns = traits.map(({ value }) => value).filter((column) => column !== NO_COLUMN)
    return () => {
      const id = world.createEntity(prefab)
      for (let i = 0; i < columns.length; i++) columns[i][id] = 1
      return id
    }
  },
  destroy: (world, id) => world.deleteEntity(id),
  add: (world, id, tag) => world.addComponent(id, tag.id),
  remove: (world, id, tag) => world.removeComponent(id, tag.id),
  has: (world, id, tag) => world.hasComponent(id, tag.id),
  query(world, all, not) {
    const query = buildQuery((terms) => (not ? terms.every(...all).not(not) : terms.every(...all)))
    // Only a system's query is kept up to date.
    world.registerSystem(createArchetypeSystem(() => {}, query))
    return query
  },
  count(_world, { archetypes }) {
    let count = 0
    for (let i = 0; i < archetypes.length; i++) count += archetypes[i].entities.length
    return count
  },
  read: (_world, id, { value }) => value[id],
  write(_world, id, trait, value) {
    trait.value[id] = value
  },
  checksAccess: false,
  double(_world, { archetypes }, { value }) {
    for (const { entities } of archetypes) double(entities, value)
  },
  swap(_world, { archetypes }, one, other) {
    for (const { entities } of archetypes) swap(entities, one.value, other.value)
  },
  addTo(_world, { archetypes }, to, from) {
    for (const { entities } of archetypes) addTo(entities, to.value, from.value)
  },
  systems(world, bodies) {
    for (const body of bodies) world.registerSystem(createArchetypeSystem(body, (terms) => terms))
    return () => world.update()
  },
})

export const library: Library = { ...shared, ...rollbackCases(createGame) }
