import { type HandleMap, seal } from '../storage/seal.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'
import { createEntity } from '../world/spawn.ts'
import { EMPTY_IMAGE, loadStore, saveStore } from './image.ts'
import { changeQuietly, positionsOf, refill } from './snapshot.ts'

/** Maps the handles of one world to those of another. A dead one maps to a new dead one. */
function handleMapTo(core: Core): HandleMap {
  const dead = new Map<Entity, Entity>()
  const admit = (entity: Entity): Entity => {
    if (entity.slot >= 0) return core.handles[entity.slot] as Entity
    if (!dead.has(entity)) dead.set(entity, new Entity(core, entity.slot))
    return dead.get(entity) as Entity
  }
  return { admit }
}

function replaceHandles(store: Store, handleMap: HandleMap): void {
  for (const { numeric, values } of store.table.columns) {
    for (let row = 0; !numeric && row < values.length; row++) {
      const mapped = seal(store.definition, values[row], undefined, handleMap)
      if (Object.is(mapped, values[row])) continue
      values[row] = mapped
      // That image holds the other world's handles.
      store.image = EMPTY_IMAGE
      store.dirty = undefined
    }
  }
}

export function copyWorld(from: Core, to: Core): void {
  changeQuietly(to, undefined, () =>
    refill(to, () => {
      const handleMap = handleMapTo(to)
      to.reserve(from.handles.length)
      for (let id = 1; id < from.handles.length; id++) if (from.handles[id]) createEntity(to, id)
      for (const original of from.stores) {
        if (original.count === 0 || original === from.alive) continue
        const store = to.findOrAddStore(original.definition, original)
        // A store that a plugin or a reader already holds on to has to be filled in place.
        if (store.count === 0) loadStore(store, saveStore(original))
        if (!store.definition.external) replaceHandles(store, handleMap)
      }
      return new Map(
        [...(positionsOf(from) ?? [])].map(([reader, position]) => [
          reader,
          reader.fromData(to, seal(reader, reader.toData(position), undefined, handleMap)),
        ]),
      )
    }),
  )
}
