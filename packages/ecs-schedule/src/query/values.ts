import type { Frozen } from '../define/data-types.ts'
import type { Branded, DataOf, Target } from '../define/definition.ts'
import type { DataTerm } from '../define/terms.ts'
import type { Store } from '../storage/store.ts'
import { findRow } from '../world/access.ts'
import type { Entity, ValueOf } from '../world/entity.ts'
import { matchingTargets } from './match.ts'

export type DataTrait = Branded<'record' | 'object' | 'external'>

type CursorOf<Of> = { -readonly [Name in keyof DataOf<Of>]: Frozen<DataOf<Of>[Name]> }

type Value<Of> =
  Of extends Branded<'record' | 'pair'>
    ? CursorOf<Of>
    : Of extends Branded<'wildcard' | 'filter'>
      ? [target: Entity, data: CursorOf<Of>][]
      : ValueOf<Of>

/** What `updateEach` hands over: a cursor for each record or pair, and any other value as it is. */
export type Values<Terms> = Terms extends readonly [infer First, ...infer Rest]
  ? First extends DataTrait
    ? [Value<First>, ...Values<Rest>]
    : First extends DataTerm<infer Of, infer Missing>
      ? [Value<Of> | Missing, ...Values<Rest>]
      : Values<Rest>
  : []

/** Where one of a query's values comes from. */
export interface ValueSource {
  readonly store: Store
  readonly target: Target | undefined
}

export type ReadRow = (
  store: Store,
  row: number,
  entity: Entity,
  target: Entity | undefined,
) => unknown

export function isManyPairs({ target }: ValueSource): boolean {
  return target === '*' || Array.isArray(target)
}

export function valueFrom(source: ValueSource, entity: Entity, read: ReadRow): unknown {
  const { store, target } = source
  if (isManyPairs(source)) {
    const pairs = matchingTargets(store, entity, target as '*').map((other) => [
      other,
      read(store, findRow(store, entity, other), entity, other),
    ])
    return pairs.length > 0 ? pairs : undefined
  }
  const row = findRow(store, entity, target)
  return row < 0 ? undefined : read(store, row, entity, target as Entity | undefined)
}
