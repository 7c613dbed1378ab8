import { type Gate, seal } from '../storage/values.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'
import { loadStore, saveStore } from './image.ts'
import { refill } from './snapshot.ts'

/** Gives each handle of one world a twin in another. The dead get twins that were never alive. */
function twinsIn(core: Core): Gate {
  const dead = new Map<Entity, Entity>()
  const admit = (entity: Entity): Entity => {
    if (entity.slot >= 0) return core.handles[entity.slot] as Entity
    if (!dead.has(entity)) dead.set(entity, new Entity(core, entity.slot))
    return dead.get(entity) as Entity
  }
  return { admit }
}

export function copyWorld(from: Core, to: Core): void {
  refill(to, () => {
    const twins = twinsIn(to)
    to.reserve(from.handles.length)
    for (let id = 1; id < from.handles.length; id++) {
      if (from.handles[id]) to.handles[id] = new Entity(to, id)
    }
    for (const original of from.stores) {
      if (original.count === 0) continue
      const { name, external } = original.definition
      const store = to.store(original.definition)
      loadStore(store, saveStore(original))
      store.image = undefined
      if (external) continue
      for (const column of store.table.columns) {
        if (column.numeric) continue
        column.load(column.values.map((value) => seal(name, value, undefined, twins)))
      }
    }
    return new Map(
      [...from.readers].map(([reader, state]) => [
        reader,
        seal(reader.name, state.save(), undefined, twins),
      ]),
    )
  })
}
