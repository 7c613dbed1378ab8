import type { Definition } from '../define/definition.ts'
import { type End, SOURCE, TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { sameList } from '../storage/values.ts'
import { neighbours } from './access.ts'
import type { Entity } from './entity.ts'

/** Everything that pairs lead to from `start`, nearest first, each once, and never `start`. */
export function reachable(store: Store, start: Entity, end: End): Entity[] {
  const found = new Set([start])
  for (const entity of found) {
    for (const next of neighbours(store, entity, end)) found.add(next)
  }
  return [...found].slice(1)
}

export function allSources(entity: Entity): Entity[] {
  return [...new Set(entity.core.relations.flatMap((store) => neighbours(store, entity, TARGET)))]
}

/** The entity and all that `autoDestroy` binds to it, nearest first. Its own `skipped` pairs don't count. */
export function withDependents(entity: Entity, skipped?: readonly Definition[]): Entity[] {
  const found = new Set([entity])
  for (const owner of found) {
    for (const store of entity.core.relations) {
      const dependent = store.definition.relation?.autoDestroy
      if (dependent === undefined) continue
      if (dependent === 'target' && owner === entity && skipped?.includes(store.definition))
        continue
      const end = dependent === 'source' ? TARGET : SOURCE
      for (const next of neighbours(store, owner, end)) found.add(next)
    }
  }
  return [...found]
}

export function orderSources(store: Store, target: Entity, order: readonly Entity[]): void {
  const present = neighbours(store, target, TARGET)
  const given = new Set(order)
  if (order.length !== present.length || !present.every((source) => given.has(source))) {
    throw new Error(`The order must name each ${store.definition.name} pair of ${target} once`)
  }
  if (!sameList(order, present)) putLast(store, target, order)
}

/** Moves some of a target's sources behind the rest, in this order. Any that isn't one is skipped. */
export function putLast(store: Store, target: Entity, sources: readonly Entity[]): void {
  for (const source of sources) store.edges?.moveToBack(source.slot, target.slot)
  // The pairs themselves are as they were, so this concerns no one entity.
  if (sources.length > 0) store.touch(0)
}
