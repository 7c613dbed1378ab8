import type { Definition, Item } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import { type Edges, SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { missing, neighbours, oneTarget } from './access.ts'
import type { Entity } from './entity.ts'
import { withDependents } from './hierarchy.ts'
import { ADD, CHANGE, isUnannounced, notify } from './observers.ts'
import { removePair } from './remove.ts'
import { abort, enter, leave, requireNoPass } from './scope.ts'

function refresh(store: Store, entity: Entity, row: number, data: unknown, target?: Entity): void {
  if (data === undefined || !store.table.patch(entity, row, data)) return
  store.touch(entity.slot)
  // Data given twice in one call, as by a template and an override, is still a single addition.
  if (!isUnannounced(store, entity, target)) notify(store, CHANGE, entity, target)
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
  notify(store, ADD, source, target)
  if (store.definition.relation?.autoDestroy !== undefined) inheritTemplate(store, source, target)
}

export function inheritTemplate(store: Store, source: Entity, target: Entity): void {
  const dependent = store.definition.relation?.autoDestroy
  if (dependent === 'source' && target.has(Template)) makeTemplate(source)
  if (dependent === 'target' && source.has(Template)) makeTemplate(target)
}

/** What is part of a template must stay out of queries as the template does. */
function makeTemplate(entity: Entity): void {
  const store = entity.core.storeOf(Template)
  for (const member of withDependents(entity)) {
    if (!store.has(member.slot)) addTrait(store, member, undefined)
  }
}

function replacePair(store: Store, source: Entity, target: Entity, data: unknown): void {
  removePair(store, source, neighbours(store, source, SOURCE)[0])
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
  else if (store.definition === Template.definition) makeTemplate(entity)
  else addTrait(store, entity, data)
}

function addTrait(store: Store, entity: Entity, data: unknown): void {
  if (store.table.hasColumns) store.table.fill(entity, store.claimRow(entity.slot), data)
  store.move(entity.slot, 1)
  notify(store, ADD, entity)
}

/** For a plain store, and an entity that lacks its trait. */
export function addDefault(store: Store, id: number): void {
  if (store.table.hasColumns) store.table.fillDefaults(store.claimRow(id))
  store.move(id, 1)
}

export function addRequired(
  entity: Entity,
  requires: readonly Item[],
  isWanted?: (definition: Definition) => boolean,
): void {
  for (const required of requires) {
    if (isWanted && !isWanted(required.definition)) continue
    const store = entity.core.storeOf(required)
    if (entity.slot < 0 || store.has(entity.slot)) continue
    addOne(store, entity, required)
    addRequired(entity, required.definition.requires, isWanted)
  }
}

/** Observers hear of the items only once all of them, and all that they require, are in place. */
export function addAll(entity: Entity, items: readonly Item[]): void {
  let requiring: Item[] | undefined
  try {
    for (let index = 0; index < items.length; index++) {
      const item = items[index]
      const store = entity.core.storeOf(item)
      if (store.plain && item.data === undefined && entity.slot >= 0) {
        if (!store.has(entity.slot)) addDefault(store, entity.slot)
      } else {
        addOne(store, entity, item)
        if (item.definition.requires.length > 0) requiring = [...(requiring ?? []), item]
      }
    }
  } finally {
    if (requiring) {
      for (const item of requiring)
        if (entity.has(item as never)) addRequired(entity, item.definition.requires)
    }
  }
}

/** The commonest additions come first, in few enough lines to be inlined into the caller's loop. */
export function add(entity: Entity, item: Item): void {
  const { core, slot } = entity
  const store = core.storeOf(item)
  if (!store.plain || slot < 0 || core.passes > 0 || item.data !== undefined) {
    addAny(store, entity, item)
  } else if (!store.has(slot)) {
    addDefault(store, slot)
  }
}

function addAny(store: Store, entity: Entity, item: Item): void {
  const { core, definition } = store
  if (core.passes > 0 || definition.requires.length > 0) {
    addMany(entity, item)
  } else if (core.watched.length === 0 && core.views === undefined) {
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
