import type { Item } from '../define/definition.ts'
import { Group, type Term } from '../define/terms.ts'
import { SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, neighbours } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { leaving } from '../world/observers.ts'

/**
 * Whether one entity meets a term. With `settled`, the answer is for the world as it will be
 * once the removals that observers are hearing of have been carried out.
 */
export function holds(entity: Entity, term: Term, settled: boolean): boolean {
  if (term instanceof Group) return groupHolds(entity, term, settled)
  const store = entity.core.store(term.definition)
  if (store.edges !== undefined) return pairHolds(entity, term, settled)
  return store.isOn(entity) && !(settled && leaving(store, entity))
}

function groupHolds(entity: Entity, group: Group, settled: boolean): boolean {
  return group.terms.some((term) => holds(entity, term, settled)) !== group.negated
}

function pairHolds(entity: Entity, { definition, target = '*' }: Item, settled: boolean): boolean {
  const store = entity.core.store(definition)
  if (target === '*' && !settled) return store.isOn(entity)
  if (target === '*' || Array.isArray(target)) return anyPairHolds(store, entity, target, settled)
  return (
    findRow(store, entity, target) >= 0 && !(settled && leaving(store, entity, target as Entity))
  )
}

function anyPairHolds(
  store: Store,
  entity: Entity,
  target: '*' | readonly Term[],
  settled: boolean,
): boolean {
  return neighbours(store, entity, SOURCE).some(
    (other) =>
      !(settled && leaving(store, entity, other)) &&
      (target === '*' || target.every((term) => holds(other, term, settled))),
  )
}
