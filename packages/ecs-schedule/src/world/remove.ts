import type { Item } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import { matchingTargets } from '../query/match.ts'
import { type Edges, SOURCE, TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, missing, oneTarget } from './access.ts'
import type { Entity } from './entity.ts'
import { withDependents } from './hierarchy.ts'
import {
  catchUp,
  deliver,
  type Notice,
  observersOf,
  pendingRemoval,
  post,
  REMOVE,
} from './observers.ts'
import { abort, enter, leave, requireNoPass } from './scope.ts'

export function erasePair(store: Store, edge: number): void {
  const edges = store.edges as Edges
  const source = edges.across(edge, TARGET)
  edges.unlink(edge)
  if (store.table.holdsReferences) store.table.release(edge)
  store.move(source, edges.first(source, SOURCE) === 0 ? -1 : 0)
}

export function eraseTrait(store: Store, id: number): void {
  if (store.table.holdsReferences) store.table.release(store.row(id))
  store.move(id, -1)
}

/** Tells the observers that a trait or pair is going, unless they have been told. */
export function announce(store: Store, entity: Entity, target?: Entity): Notice | undefined {
  const { core } = store
  if (core.notices.length > 0) {
    catchUp(store, entity, target)
    const earlier = pendingRemoval(store, entity, target)
    if (earlier || findRow(store, entity, target) < 0) return earlier
  }
  const notice = post(core, observersOf(store, target), store, REMOVE, entity, target)
  deliver(core, notice)
  return notice
}

/** Returns false if an observer has already done the removing. */
function announceRemoval(store: Store, entity: Entity, target?: Entity): boolean {
  const { notices } = store.core
  const mark = notices.length
  const notice = announce(store, entity, target)
  if (notices.length > mark) notices.pop()
  if (notice === undefined || notice.closed) return false
  notice.closed = true
  return true
}

// These two must be called inside a scope, if the store has observers.

function removeTrait(store: Store, entity: Entity): void {
  if (!store.isOn(entity)) return
  if (store.observers === undefined || (announceRemoval(store, entity) && store.isOn(entity))) {
    eraseTrait(store, entity.slot)
  }
}

export function removePair(store: Store, source: Entity, target: Entity): void {
  let edge = findRow(store, source, target)
  if (edge >= 0 && store.observers !== undefined) {
    edge = announceRemoval(store, source, target) ? findRow(store, source, target) : -1
  }
  if (edge >= 0) erasePair(store, edge)
}

function removeItem(store: Store, entity: Entity, target: Item['target']): void {
  if (store.definition === Template.definition && store.isOn(entity)) {
    for (const member of withDependents(entity)) removeTrait(store, member)
  } else if (store.edges === undefined) {
    removeTrait(store, entity)
  } else if (target === '*' || Array.isArray(target)) {
    for (const other of matchingTargets(store, entity, target)) removePair(store, entity, other)
  } else {
    removePair(store, entity, oneTarget(store, target))
  }
}

export function remove(entity: Entity, item: Item): void {
  const { core, slot } = entity
  const store = core.storeOf(item)
  if (slot < 0 || core.passes > 0) {
    removeMany(entity, item)
  } else if (store.plain) {
    if (store.has(slot)) eraseTrait(store, slot)
  } else if (store.edges && !store.observers && (item.target as Entity)?.core === core) {
    const edge = findRow(store, entity, item.target)
    if (edge >= 0) erasePair(store, edge)
  } else {
    removeAny(store, entity, item)
  }
}

function removeAny(store: Store, entity: Entity, item: Item): void {
  const { core } = store
  if ((store.observers && store.edges) || store.definition === Template.definition) {
    removeMany(entity, item)
  } else if (store.observers === undefined) {
    removeItem(store, entity, item.target)
  } else {
    const mark = enter(core)
    removeTrait(store, entity)
    leave(core, mark)
  }
}

export function removeMany(entity: Entity, ...items: Item[]): void {
  const { core } = entity
  if (entity.slot < 0 && items.length > 0) {
    throw missing(core.storeOf(items[0]), entity, items[0].target)
  }
  requireNoPass(core)
  const mark = enter(core)
  try {
    for (let index = 0; index < items.length; index++) {
      removeItem(core.storeOf(items[index]), entity, items[index].target)
    }
  } catch (error) {
    abort(core, mark, error)
  }
  leave(core, mark)
}
