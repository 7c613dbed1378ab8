import { all, ECS, not, types } from 'wolf-ecs'
import { drive } from '../driver.ts'
import { addTo, double, swap } from '../id-loops.ts'

type Column = Float64Array<ArrayBuffer>
type Query = ReturnType<ECS['createQuery']>

let tagged: Query | undefined

export const library = drive<ECS, Column, number, Query>({
  createWorld: (capacity) => new ECS(capacity),
  tag: (world) => world.defineComponent() as Column,
  value: (world) => world.defineComponent(types.f64),
  spawner(world, traits) {
    const columns = traits.filter((trait) => trait instanceof Float64Array)
    return () => {
      const id = world.createEntity()
      for (let i = 0; i < traits.length; i++) world.addComponent(id, traits[i])
      for (let i = 0; i < columns.length; i++) columns[i][id] = 1
      return id
    }
  },
  destroy: (world, id) => world.destroyEntity(id),
  add: (world, id, added) => world.addComponent(id, added),
  remove: (world, id, removed) => world.removeComponent(id, removed),
  has(world, id, wanted) {
    // It has no call for this, so a query stands in.
    tagged ??= world.createQuery(all(wanted))
    return tagged.a.some((archetype) => archetype.has(id))
  },
  query: (world, wanted, without) =>
    without ? world.createQuery(all(...wanted), not(without)) : world.createQuery(all(...wanted)),
  count(_world, { a: archetypes }) {
    let count = 0
    for (let i = 0; i < archetypes.length; i++) count += archetypes[i].e.length
    return count
  },
  read: (_world, id, column) => column[id],
  write(_world, id, column, value) {
    column[id] = value
  },
  checksAccess: false,
  double(_world, { a: archetypes }, column) {
    for (const { e } of archetypes) double(e, column)
  },
  swap(_world, { a: archetypes }, one, other) {
    for (const { e } of archetypes) swap(e, one, other)
  },
  addTo(_world, { a: archetypes }, to, from) {
    for (const { e } of archetypes) addTo(e, to, from)
  },
})
