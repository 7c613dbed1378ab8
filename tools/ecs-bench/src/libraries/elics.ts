import {
  type Component,
  createComponent,
  createSystem,
  type Entity,
  type Query,
  World,
} from 'elics'
import { drive } from '../driver.ts'
import { times } from '../workloads.ts'

type Value = Component<{ value: { type: 'Float64'; default: number } }>

// A component's name can be used only once in a process.
const VALUES = times(
  64,
  (index): Value => createComponent(`Value${index}`, { value: { type: 'Float64', default: 1 } }),
)
let valuesUsed = 0
let tagsUsed = 0

function registered(world: World, component: Value): Value {
  world.registerComponent(component)
  return component
}

export const library = drive<World, Value, Entity, Query>({
  createWorld(entityCapacity) {
    valuesUsed = 0
    return new World({ entityCapacity, checksOn: false })
  },
  tag: (world) => registered(world, createComponent(`Tag${tagsUsed++}`, {}) as Value),
  value: (world) => registered(world, VALUES[valuesUsed++]),
  spawner: (world, traits) => () => {
    const entity = world.createEntity()
    for (const trait of traits) entity.addComponent(trait)
    return entity
  },
  destroy: (_world, entity) => entity.destroy(),
  add: (_world, entity, tag) => entity.addComponent(tag),
  remove: (_world, entity, tag) => entity.removeComponent(tag),
  has: (_world, entity, tag) => entity.hasComponent(tag),
  query: (world, all, not) =>
    world.queryManager.registerQuery({ required: [...all], excluded: not && [not] }),
  count: (_world, query) => query.entities.size,
  read: (_world, entity, trait) => entity.getValue(trait, 'value') ?? 0,
  write: (_world, entity, trait, value) => entity.setValue(trait, 'value', value),
  checksAccess: true,
  uncheckedIncrement:
    (_world, entities, { data: { value } }) =>
    () => {
      for (let i = 0; i < entities.length; i++) value[entities[i].index] += 1
    },
  double(_world, { entities }, { data: { value } }) {
    for (const { index } of entities) value[index] *= 2
  },
  swap(_world, { entities }, { data: { value: a } }, { data: { value: b } }) {
    for (const { index } of entities) {
      const kept = a[index]
      a[index] = b[index]
      b[index] = kept
    }
  },
  addTo(_world, { entities }, { data: { value: a } }, { data: { value: b } }) {
    for (const { index } of entities) a[index] += b[index]
  },
  observe(world, tag, added, removed) {
    const query = world.queryManager.registerQuery({ required: [tag] })
    query.subscribe('qualify', added)
    query.subscribe('disqualify', removed)
  },
  systems(world, bodies) {
    for (const body of bodies) {
      class Counting extends createSystem() {}
      Counting.prototype.update = body
      world.registerSystem(Counting)
    }
    return () => world.update(0, 0)
  },
})
