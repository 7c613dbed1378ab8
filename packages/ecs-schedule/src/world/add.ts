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
  const edges = store.edges as Edges
  const hadPair = store.has(source.slot)
  const known = hadPair && target.slot >= 0 ? edges.find(source.slot, target.slot) : 0
  if (known !== 0) {
    refresh(store, source, known, data, target)
    return
  }
  if (target.slot < 0) throw deadTarget(store, source, target)
  // Filled first, so that bad data can't cost an exclusive relation its old pair.
  const row = edges.vacant()
  if (store.table.hasColumns || data !== undefined) {
    store.table.grow(row + 1)
    store.table.fill(source, row, data)
  }
  if (hadPair && store.definition.relation?.exclusive) {
    store.table.release(row)
    replacePair(store, source, target, data)
    return
  }
  edges.link(row, source.slot, target.slot)
  store.move(source.slot, hadPair ? 0 : 1)
  if (store.observers !== undefined) notify(store, ADD, source, target)
}

function replacePair(store: Store, source: Entity, target: Entity, data: unknown): void {
  removeOne(store, source, neighbours(store, source, SOURCE)[0])
  // The old pair's observers may have changed anything, so start again.
  if (source.slot >= 0 && target.slot >= 0) addPair(store, source, target, data)
}

function deadTarget({ definition }: Store, source: Entity, target: Entity): Error {
  return new Error(`Can't add ${definition.name} to ${source}: its target ${target} is dead`)
}

export function addOne(store: Store, entity: Entity, { target, data }: Item): void {
  const id = entity.slot
  if (id < 0) throw missing(store, entity, target)
  if (store.edges !== undefined) addPair(store, entity, oneTarget(store, target), data)
  else if (store.has(id)) refresh(store, entity, store.row(id), data)
  else addTrait(store, entity, data)
}

function addTrait(store: Store, entity: Entity, data: unknown): void {
  if (store.table.hasColumns) store.table.fill(entity, store.claimRow(entity.slot), data)
  store.move(entity.slot, 1)
  if (store.observers !== undefined) notify(store, ADD, entity)
}

function addRequired(entity: Entity, item: Item): void {
  for (const required of item.definition.requires) {
    const store = entity.core.store(required.definition)
    if (entity.slot < 0 || store.has(entity.slot)) continue
    addOne(store, entity, required)
    addRequired(entity, required)
  }
}

/** Observers hear of the items only once all of them, and all that they require, are in place. */
function addAll(entity: Entity, items: readonly Item[]): void {
  let requires = false
  try {
    for (let index = 0; index < items.length; index++) {
      const { definition } = items[index]
      addOne(entity.core.store(definition), entity, items[index])
      if (definition.requires.length > 0) requires = true
    }
  } finally {
    if (requires) for (const item of items) if (entity.has(item as never)) addRequired(entity, item)
  }
}

/** The commonest additions come first, in few enough lines to be inlined into the caller's loop. */
export function add(entity: Entity, item: Item): void {
  const { core, slot } = entity
  const store = core.store(item.definition)
  if (!store.plain || slot < 0 || core.passes > 0 || item.data !== undefined) {
    addAny(store, entity, item)
  } else if (!store.has(slot)) {
    if (store.table.hasColumns) store.table.fillDefaults(store.claimRow(slot))
    store.move(slot, 1)
  }
}

function addAny(store: Store, entity: Entity, item: Item): void {
  const { core, observers, definition } = store
  if (core.passes > 0 || definition.requires.length > 0) {
    addMany(entity, item)
  } else if (observers === undefined) {
    addOne(store, entity, item)
  } else {
    const mark = enter(core)
    try {
      addOne(store, entity, item)
    } catch (error) {
      abort(core, mark, error)
    }
    leave(core, mark)
  }
}

export function addMany(entity: Entity, ...items: Item[]): void {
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

export function spawnWith(core: Core, item: Item): Entity {
  const store = core.store(item.definition)
  if (!store.plain || !core.alive.plain || core.passes > 0 || item.data !== undefined) {
    return spawn(core, item)
  }
  const id = core.freeId()
  const entity = createEntity(core, id)
  if (store.table.hasColumns) store.table.fillDefaults(store.claimRow(id))
  store.move(id, 1)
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
  return spawn(core, ...itemsOf(template).filter((item) => !replaced(item)), ...overrides)
}
