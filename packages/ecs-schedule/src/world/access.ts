import type { Item } from '../define/definition.ts'
import { type End, SOURCE } from '../storage/edges.ts'
import { byName, type Store } from '../storage/store.ts'
import type { Entity } from './entity.ts'
import { CHANGE, notify } from './observers.ts'
import { enter, leave } from './scope.ts'

/** The row of an entity's trait or pair, or -1 if it has none or either end is dead. */
export function findRow(store: Store, entity: Entity, target: Item['target']): number {
  const id = entity.slot
  const { edges } = store
  if (edges === undefined) return id >= 0 && store.has(id) ? store.row(id) : -1
  const targetId = oneTarget(store, target).slot
  return ((id | targetId) >= 0 && edges.find(id, targetId)) || -1
}

export function oneTarget(store: Store, target: Item['target']): Entity {
  return (target as Entity | undefined)?.core === store.core
    ? (target as Entity)
    : refuseTarget(store, target)
}

function refuseTarget(store: Store, target: Item['target']): Entity {
  if (target === undefined || target === '*' || Array.isArray(target)) {
    throw new TypeError(`${store.definition.name} needs one target here`)
  }
  return store.core.admit(target as Entity)
}

export function requireRow(store: Store, entity: Entity, target: Item['target']): number {
  const row = findRow(store, entity, target)
  if (row < 0) throw missing(store, entity, target)
  return row
}

export function missing(store: Store, entity: Entity, target: Item['target']): Error {
  const name = store.definition.name + (target ? `(${target})` : '')
  return new Error(
    entity.slot < 0 ? `Can't use ${name}: ${entity} is dead` : `There is no ${name} on ${entity}`,
  )
}

/** Tells whoever wants to know that an entity's data really changed. */
export function reportChange(store: Store, entity: Entity, target: Item['target']): void {
  if (store.inPass) return
  store.touch(entity.slot)
  if (store.observers !== undefined) tellChange(store, entity, target)
}

export function tellChange(store: Store, entity: Entity, target: Item['target']): void {
  const { core } = store
  const mark = enter(core)
  notify(store, CHANGE, entity, target as Entity | undefined)
  leave(core, mark)
}

/** The entities at the far ends of the pairs that have `entity` at `end`, oldest pair first. */
export function neighbours(store: Store, entity: Entity, end: End): Entity[] {
  const { edges } = store
  if (edges === undefined) throw new TypeError(`${store.definition.name} is not a relation`)
  const { handles } = store.core
  const found: Entity[] = []
  const first = entity.slot < 0 ? 0 : edges.first(entity.slot, end)
  for (let edge = first; edge !== 0; edge = edges.next(edge, end, first)) {
    found.push(handles[edges.across(edge, end)] as Entity)
  }
  return found
}

/** An entity's traits, and the pairs that it is the source of, with their data, by name. */
export function itemsOf(entity: Entity): Item[] {
  const { core, slot } = entity
  const items: Item[] = []
  for (const store of core.stores
    .filter((each) => each !== core.alive && each.has(slot))
    .sort(byName)) {
    for (const target of store.edges ? neighbours(store, entity, SOURCE) : [undefined]) {
      items.push({
        definition: store.definition,
        target,
        data: store.table.get(findRow(store, entity, target)),
      })
    }
  }
  return items
}
