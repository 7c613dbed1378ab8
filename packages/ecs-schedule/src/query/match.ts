import type { Item } from '../define/definition.ts'
import { Group, type Term } from '../define/terms.ts'
import { type Edges, SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, neighbours } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { pendingRemoval } from '../world/observers.ts'

/** Any target, or any that meets the terms. */
export type Targets = '*' | readonly Term[]

/**
 * Whether one entity meets a term. With `settled`, the answer is for the world as it will be
 * once the removals that observers are hearing of have been carried out.
 */
export function holds(entity: Entity, term: Term, settled: boolean): boolean {
  if (term instanceof Group) return groupHolds(entity, term, settled)
  const store = entity.core.storeOf(term)
  if (store.edges !== undefined) return pairHolds(store, entity, term.target, settled)
  return store.isOn(entity) && !(settled && pendingRemoval(store, entity))
}

function groupHolds(entity: Entity, group: Group, settled: boolean): boolean {
  return group.terms.some((term) => holds(entity, term, settled)) !== group.negated
}

function pairHolds(
  store: Store,
  entity: Entity,
  target: Item['target'] = '*',
  settled: boolean,
): boolean {
  if (target === '*' && !settled) return store.isOn(entity)
  if (target === '*' || Array.isArray(target)) return anyPairHolds(store, entity, target, settled)
  return (
    findRow(store, entity, target) >= 0 &&
    !(settled && pendingRemoval(store, entity, target as Entity))
  )
}

export function meets(target: Entity, targets: Targets, settled: boolean): boolean {
  return targets === '*' || targets.every((term) => holds(target, term, settled))
}

function anyPairHolds(store: Store, entity: Entity, targets: Targets, settled: boolean): boolean {
  const edges = store.edges as Edges
  const first = entity.slot < 0 ? 0 : edges.first(entity.slot, SOURCE)
  for (let edge = first; edge !== 0; edge = edges.next(edge, SOURCE, first)) {
    const other = store.core.handles[edges.across(edge, SOURCE)] as Entity
    if (!(settled && pendingRemoval(store, entity, other)) && meets(other, targets, settled))
      return true
  }
  return false
}

export function matchingTargets(store: Store, entity: Entity, targets: Targets): Entity[] {
  return neighbours(store, entity, SOURCE).filter((other) => meets(other, targets, false))
}
