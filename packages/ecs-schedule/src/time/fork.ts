import { type Gate, seal } from '../storage/seal.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'
import { createEntity } from '../world/spawn.ts'
import { EMPTY_IMAGE, loadStore, saveStore } from './image.ts'
import { changeQuietly, positionsOf, refill } from './snapshot.ts'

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

function replaceHandles(store: Store, twins: Gate): void {
  for (const { numeric, values } of store.table.columns) {
    for (let row = 0; !numeric && row < values.length; row++) {
      const twin = seal(store.definition, values[row], undefined, twins)
      if (Object.is(twin, values[row])) continue
      values[row] = twin
      // That image holds the other world's handles.
      store.image = EMPTY_IMAGE
      store.dirty = undefined
    }
  }
}

export function copyWorld(from: Core, to: Core): void {
  changeQuietly(to, undefined, () =>
    refill(to, () => {
      const twins = twinsIn(to)
      to.reserve(from.handles.length)
      for (let id = 1; id < from.handles.length; id++) if (from.handles[id]) createEntity(to, id)
      for (const original of from.stores) {
        if (original.count === 0 || original === from.alive) continue
        const store = to.findOrAddStore(original.definition, original)
        // A store that a plugin or a reader already holds on to has to be filled in place.
        if (store.count === 0) loadStore(store, saveStore(original))
        if (!store.definition.external) replaceHandles(store, twins)
      }
      return new Map(
        [...(positionsOf(from) ?? [])].map(([reader, position]) => [
          reader,
          reader.fromData(to, seal(reader, reader.toData(position), undefined, twins)),
        ]),
      )
    }),
  )
}
