import type { Item } from '../define/definition.ts'
import { addAll, addDefault } from './add.ts'
import type { Core } from './core.ts'
import { destroy, wipe } from './destroy.ts'
import { Entity } from './entity.ts'
import { ADD, notify } from './observers.ts'
import { abort, enter, leave, requireNoPass } from './scope.ts'

/** Gives a free id to a new entity. */
export function createEntity(core: Core, id: number): Entity {
  const entity = new Entity(core, id)
  core.handles[id] = entity
  core.alive.move(id, 1)
  return entity
}

/** One plain trait can't fail to be added and tells no observer, so it needs no scope. */
export function spawnWith(core: Core, item: Item): Entity {
  const store = core.storeOf(item)
  if (!store.plain || !core.alive.plain || core.passes > 0 || item.data !== undefined) {
    return spawn(core, [item])
  }
  const id = core.freeId()
  const entity = createEntity(core, id)
  addDefault(store, id)
  return entity
}

export function spawn(core: Core, items: readonly Item[]): Entity {
  requireNoPass(core)
  const entity = createEntity(core, core.freeId())
  const mark = enter(core)
  try {
    notify(core.alive, ADD, entity)
    addAll(entity, items)
  } catch (error) {
    abandon(core, mark, [entity], error)
  }
  leave(core, mark)
  return entity
}

/** Spawns entities whose items may refer to each other. Observers hear when all are in place. */
export function spawnGroup(
  core: Core,
  count: number,
  fill: (entities: readonly Entity[]) => void,
): Entity[] {
  requireNoPass(core)
  const mark = enter(core)
  const entities: Entity[] = []
  try {
    while (entities.length < count) entities.push(createEntity(core, core.freeId()))
    for (const entity of entities) notify(core.alive, ADD, entity)
    fill(entities)
  } catch (error) {
    abandon(core, mark, entities, error)
  }
  leave(core, mark)
  return entities
}

/** A spawn that fails leaves nothing behind. Only observers that have met it hear of its end. */
function abandon(core: Core, mark: number, entities: readonly Entity[], error: unknown): never {
  if (core.notices.slice(mark).some((notice) => notice.told > 0)) {
    entities.forEach(destroy)
  } else {
    // A template's new dependent stays one, and its observers have yet to hear of that.
    const others = core.notices
      .splice(mark)
      .filter(({ subject }) => !entities.includes(subject as Entity))
    core.notices.push(...others)
    entities.forEach(wipe)
  }
  abort(core, mark, error)
}
