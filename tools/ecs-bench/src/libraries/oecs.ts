import { type ComponentDef, ECS, type EntityID, type Query, SCHEDULE } from '@oasys/oecs'
import { drive } from '../driver.ts'

type Value = ComponentDef<{ value: 'f64' }>
type Tag = ComponentDef<Record<string, never>>

const START = { value: 1 }

export const library = drive<ECS, Value, EntityID, Query<Value[]>>({
  // This capacity is for each archetype, of which there may be thousands, and they grow.
  createWorld: (capacity) => new ECS({ initial_capacity: capacity <= 1000 ? capacity : 4 }),
  tag: (world) => world.register_tag() as never,
  value: (world) => world.register_component({ value: 'f64' }),
  spawner(world, traits) {
    const entries = traits.map((def) => ({ def, values: START }))
    return () => {
      const entity = world.create_entity()
      if (entries.length === 1) world.add_component(entity, entries[0].def, START)
      else world.add_components(entity, entries)
      return entity
    }
  },
  destroy: (world, entity) => world.destroy_entity_deferred(entity),
  flush: (world) => world.flush(),
  add: (world, entity, tag) => world.add_component(entity, tag as unknown as Tag),
  remove: (world, entity, tag) => world.remove_component(entity, tag),
  addToAll(world, { archetypes }, tag) {
    for (const table of archetypes) world.batch_add_component(table, tag as unknown as Tag)
  },
  removeFromAll(world, { archetypes }, tag) {
    for (const table of archetypes) world.batch_remove_component(table, tag)
  },
  has: (world, entity, tag) => world.has_component(entity, tag),
  query: (world, all, not) =>
    not === undefined ? world.query(...all) : world.query(...all).not(not),
  count: (_world, query) => query.count(),
  read: (world, entity, trait) => world.get_field(entity, trait, 'value'),
  write: (world, entity, trait, value) => world.set_field(entity, trait, 'value', value),
  checksAccess: true,
  double(_world, query, trait) {
    query.for_each((table) => {
      const column = table.get_column_mut(trait, 'value', 0)
      for (let i = 0, count = table.entity_count; i < count; i++) column[i] *= 2
    })
  },
  swap(_world, query, one, other) {
    query.for_each((table) => {
      const a = table.get_column_mut(one, 'value', 0)
      const b = table.get_column_mut(other, 'value', 0)
      for (let i = 0, count = table.entity_count; i < count; i++) {
        const kept = a[i]
        a[i] = b[i]
        b[i] = kept
      }
    })
  },
  addTo(_world, query, to, from) {
    query.for_each((table) => {
      const a = table.get_column_mut(to, 'value', 0)
      const b = table.get_column(from, 'value')
      for (let i = 0, count = table.entity_count; i < count; i++) a[i] += b[i]
    })
  },
  systems(world, bodies) {
    world.add_systems(SCHEDULE.UPDATE, ...bodies.map((body) => world.register_system(body)))
    world.startup()
    return () => world.update(0)
  },
})
