import type { Item } from '../define/definition.ts'
import { Group, type Term } from '../define/terms.ts'
import { SOURCE } from '../storage/edges.ts'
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
  const stays = (other: Entity): boolean => !settled || !leaving(store, entity, other)
  if (target === '*' && !settled) return store.isOn(entity)
  if (target !== '*' && !Array.isArray(target)) {
    return findRow(store, entity, target) >= 0 && stays(target as Entity)
  }
  return neighbours(store, entity, SOURCE).some(
    (other) =>
      stays(other) && (target === '*' || target.every((term) => holds(other, term, settled))),
  )
}
