import { fieldsOf } from '../storage/values.ts'
import type { Entity } from '../world/entity.ts'
import { type Branded, callable, define, type Frozen, type Target } from './definition.ts'
import type { Term } from './terms.ts'

/** A relation to one target. */
export interface Pair<Data = unknown> extends Branded<'pair', Data> {}

/** A relation to any target. */
export interface Wildcard extends Branded<'wildcard'> {}

/** A relation to any target that meets some terms. */
export interface TargetFilter extends Branded<'filter'> {}

export interface Relation<Data = unknown> extends Branded<'relation', Data> {
  (target: Entity, data?: Partial<Frozen<Data>>): Pair<Data>
  (targets: '*'): Wildcard
  (targets: readonly Term[]): TargetFilter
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
