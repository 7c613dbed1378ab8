import type { Item } from '../define/definition.ts'
import { holds } from '../query/match.ts'
import { type Edges, SOURCE, TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, missing, neighbours, oneTarget } from './access.ts'
import type { Entity } from './entity.ts'
import { catchUp, deliver, leaving, post, REMOVE } from './observers.ts'
import { abort, enter, leave, requireNoPass } from './scope.ts'

export function erasePair(store: Store, edge: number): void {
  const edges = store.edges as Edges
  const source = edges.across(edge, TARGET)
  edges.unlink(edge)
  store.table.release(edge)
  store.move(source, edges.first(source, SOURCE) === 0 ? -1 : 0)
}

export function eraseTrait(store: Store, id: number): void {
  store.table.release(store.row(id))
  store.move(id, -1)
}

/** Tells the observers that a trait or pair is going, unless they have been told. */
export function announce(store: Store, entity: Entity, target?: Entity): void {
  const { core } = store
  if (core.notices.length > 0) {
    catchUp(store, entity, target)
    if (findRow(store, entity, target) < 0 || leaving(store, entity, target)) return
  }
  if (store.observers === undefined) return
  deliver(core, post(core, store.observers, store, REMOVE, entity, target))
}

/** Must be called inside a scope. */
export function removeOne(store: Store, entity: Entity, target?: Entity): void {
  let row = findRow(store, entity, target)
  if (row < 0) return
  if (store.observers !== undefined) {
    const { notices } = store.core
    const mark = notices.length
    announce(store, entity, target)
    const notice = leaving(store, entity, target)
    if (notices.length > mark) notices.pop()
    // With no open notice, an observer has already done the removing.
    if (notice === undefined) return
    notice.closed = true
    row = findRow(store, entity, target)
    if (row < 0) return
  }
  if (target === undefined) eraseTrait(store, entity.slot)
  else erasePair(store, row)
}

function removeItem(entity: Entity, item: Item): void {
  const { core } = entity
  const { target } = item
  const store = core.store(item.definition)
  if (store.edges === undefined) {
    removeOne(store, entity)
  } else if (target === '*' || Array.isArray(target)) {
    const doomed = neighbours(store, entity, SOURCE).filter(
      (other) => target === '*' || target.every((term) => holds(other, term, false)),
    )
    for (const other of doomed) removeOne(store, entity, other)
  } else {
    removeOne(store, entity, oneTarget(store, target))
  }
}

export function remove(entity: Entity, items: readonly Item[]): void {
  const { core } = entity
  if (entity.slot < 0 && items.length > 0) {
    throw missing(core.store(items[0].definition), entity, items[0].target)
  }
  requireNoPass(core)
  const mark = enter(core)
  try {
    for (let index = 0; index < items.length; index++) removeItem(entity, items[index])
  } catch (error) {
    abort(core, mark, error)
  }
  leave(core, mark)
}
