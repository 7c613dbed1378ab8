import type { Item } from '../define/definition.ts'
import { Template } from '../define/trait.ts'
import { keepingUndefined } from '../storage/table.ts'
import { itemsOf } from './access.ts'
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
  const store = core.store(item.definition)
  if (!store.plain || !core.alive.plain || core.passes > 0 || item.data !== undefined) {
    return spawn(core, item)
  }
  const id = core.freeId()
  const entity = createEntity(core, id)
  addDefault(store, id)
  return entity
}

export function spawn(core: Core, ...items: Item[]): Entity {
  requireNoPass(core)
  const entity = createEntity(core, core.freeId())
  const mark = enter(core)
  try {
    notify(core.alive, ADD, entity)
    addAll(entity, items)
  } catch (error) {
    // A spawn that fails leaves nothing behind. Only observers that have met it hear of its end.
    if (core.notices.slice(mark).some((notice) => notice.told > 0)) {
      destroy(entity)
    } else {
      core.notices.length = mark
      wipe(entity)
    }
    abort(core, mark, error)
  }
  leave(core, mark)
  return entity
}

export function instantiate(core: Core, template: Entity, overrides: readonly Item[]): Entity {
  if (!core.admit(template).has(Template)) throw new Error(`${template} is not a living template`)
  const replaced = ({ definition }: Item): boolean =>
    definition === Template.definition ||
    (!!definition.relation?.exclusive && overrides.some((item) => item.definition === definition))
  const copies = itemsOf(template)
    .filter((item) => !replaced(item))
    .map((item) =>
      item.definition.create ? item : { ...item, data: keepingUndefined(item.data as object) },
    )
  return spawn(core, ...copies, ...overrides)
}
