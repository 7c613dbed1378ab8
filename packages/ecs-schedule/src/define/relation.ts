import { fieldsOf } from '../storage/values.ts'
import type { Entity } from '../world/entity.ts'
import { type Branded, callable, define, type Frozen, type Target } from './definition.ts'
import type { Term } from './terms.ts'

/** A relation to one target. */
export interface Pair<Data = unknown> extends Branded<'pair', Data> {}

/** A relation to any target, or to any target that matches a filter. */
export interface PairPattern extends Branded<'pattern'> {}

export interface Relation<Data = unknown> extends Branded<'relation', Data> {
  (target: Entity, data?: Partial<Frozen<Data>>): Pair<Data>
  (targets: '*' | readonly Term[]): PairPattern
}

export type AnyRelation = Branded<'relation'>

export interface RelationOptions<Data> {
  /** The fields of each pair, with their defaults. */
  readonly store?: Data
  /** A source has one target at most: a new pair replaces the old one. */
  readonly exclusive?: boolean
  /** Which end of a pair is destroyed along with the other end. */
  readonly autoDestroy?: 'source' | 'target'
}

export function relation<Data extends object = Record<string, never>>(
  name: string,
  options: RelationOptions<Data> = {},
): Relation<Data> {
  const { store = {}, exclusive, autoDestroy } = options
  if (![undefined, 'source', 'target'].includes(autoDestroy)) {
    throw new TypeError(`${name}: autoDestroy must be "source" or "target"`)
  }
  const definition = define(name, {
    fields: fieldsOf(name, store),
    relation: { exclusive, autoDestroy },
  })
  return callable(definition, (target: Target, data: unknown) => {
    // A missing target must not turn into a wildcard.
    if (!target) throw new TypeError(`${name} needs a target`)
    return { definition, target, data }
  })
}
