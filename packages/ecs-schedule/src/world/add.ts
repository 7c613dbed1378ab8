import type { Item } from '../define/definition.ts'
import { Template } from '../define/trait.ts'
import { type Edges, SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, missing, neighbours, oneTarget } from './access.ts'
import { byName, type Core } from './core.ts'
import { destroy, wipe } from './destroy.ts'
import { Entity } from './entity.ts'
import { ADD, CHANGE, type Change, isUntold, post } from './observers.ts'
import { removeOne } from './remove.ts'
import { abort, enter, leave, requireNoPass } from './scope.ts'

function notify(store: Store, change: Change, entity: Entity, target?: Entity): void {
  const { observers } = store
  if (observers !== undefined) post(store.core, observers, store, change, entity, target)
}

function refresh(store: Store, entity: Entity, row: number, data: unknown, target?: Entity): void {
  if (data === undefined || !store.table.patch(entity, row, data)) return
  store.touch(entity.slot)
  // Data given twice in one call, as by a template and an override, is still a single addition.
  if (!isUntold(store, entity, target)) notify(store, CHANGE, entity, target)
}

function addPair(store: Store, source: Entity, target: Entity, data: unknown): void {
  if (target.slot < 0) {
    throw new Error(`Can't add ${store.definition.name} to ${source}: its target ${target} is dead`)
  }
  const edges = store.edges as Edges
  const known = edges.find(source.slot, target.slot)
  if (known !== 0) {
    refresh(store, source, known, data, target)
    return
  }
  // Filled first, so that bad data can't cost an exclusive relation its old pair.
  const row = edges.vacant()
  store.table.grow(row + 1)
  store.table.fill(source, row, data)
  const hadPair = store.has(source.slot)
  if (hadPair && store.definition.relation?.exclusive) {
    store.table.release(row)
    removeOne(store, source, neighbours(store, source, SOURCE)[0])
    // The old pair's observers may have changed anything, so start again.
    if (source.slot >= 0 && target.slot >= 0) addPair(store, source, target, data)
    return
  }
  edges.link(source.slot, target.slot)
  store.move(source.slot, hadPair ? 0 : 1)
  notify(store, ADD, source, target)
}

export function addOne(entity: Entity, item: Item): void {
  const { definition, data } = item
  const store = entity.core.store(definition)
  const id = entity.slot
  if (id < 0) throw missing(store, entity, item.target)
  if (store.edges !== undefined) {
    addPair(store, entity, oneTarget(store, item.target), data)
  } else if (store.has(id)) {
    refresh(store, entity, store.row(id), data)
  } else {
    if (definition.fields.length > 0) {
      // Claiming a row may replace the table.
      const row = store.claimRow(id)
      store.table.fill(entity, row, data)
    }
    store.move(id, 1)
    notify(store, ADD, entity)
  }
}

function addRequired(entity: Entity, item: Item): void {
  for (const required of item.definition.requires) {
    if (entity.slot < 0 || entity.core.store(required.definition).has(entity.slot)) continue
    addOne(entity, required)
    addRequired(entity, required)
  }
}

/** Observers hear of the items only once all of them, and all that they require, are in place. */
function addAll(entity: Entity, items: readonly Item[]): void {
  let requires = false
  try {
    for (let index = 0; index < items.length; index++) {
      addOne(entity, items[index])
      if (items[index].definition.requires.length > 0) requires = true
    }
  } finally {
    if (requires) for (const item of items) if (entity.has(item as never)) addRequired(entity, item)
  }
}

export function add(entity: Entity, items: readonly Item[]): void {
  const { core } = entity
  requireNoPass(core)
  const mark = enter(core)
  try {
    addAll(entity, items)
  } catch (error) {
    abort(core, mark, error)
  }
  leave(core, mark)
}

/** Gives a free id to a new entity. */
export function createEntity(core: Core, id: number): Entity {
  const entity = new Entity(core, id)
  core.handles[id] = entity
  core.alive.move(id, 1)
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

/** An entity's traits, and the pairs that it is the source of, with their data, by name. */
export function itemsOf(entity: Entity): Item[] {
  const { core, slot } = entity
  return core.stores
    .filter((store) => store !== core.alive && store.has(slot))
    .sort(byName)
    .flatMap((store) =>
      (store.edges ? neighbours(store, entity, SOURCE) : [undefined]).map((target) => ({
        definition: store.definition,
        target,
        data: store.table.get(findRow(store, entity, target)),
      })),
    )
}

export function instantiate(core: Core, template: Entity, overrides: readonly Item[]): Entity {
  if (!core.admit(template).has(Template)) throw new Error(`${template} is not a living template`)
  const replaced = ({ definition }: Item): boolean =>
    definition === Template.definition ||
    (!!definition.relation?.exclusive && overrides.some((item) => item.definition === definition))
  return spawn(core, [...itemsOf(template).filter((item) => !replaced(item)), ...overrides])
}
