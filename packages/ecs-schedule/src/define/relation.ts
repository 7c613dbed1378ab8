import type { Entity } from '../world/entity.ts'
import type { Frozen, IfStorableFields, MixedFields } from './data-types.ts'
import { type Branded, callable, define, type Target } from './definition.ts'
import { fieldsOf } from './fields.ts'
import type { Term } from './terms.ts'
import type { MixedOption, TraitOptions } from './trait.ts'

/** A relation to one target. */
export interface Pair<Data = unknown> extends Branded<'pair', Data> {}

/** A relation to any target. */
export interface Wildcard<Data = unknown> extends Branded<'wildcard', Data> {}

/** A relation to any target that meets some terms. */
export interface TargetFilter<Data = unknown> extends Branded<'filter', Data> {}

export interface Relation<Data = unknown> extends Branded<'relation', Data> {
  (target: Entity, data?: Partial<Frozen<Data>>): Pair<Data>
  (targets: '*'): Wildcard<Data>
  (targets: readonly Term[]): TargetFilter<Data>
}

export type AnyRelation = Branded<'relation'>

export interface RelationOptions<Data, Mixed = never>
  extends MixedOption<Mixed>,
    Pick<TraitOptions, 'local'> {
  /** The fields of each pair, with their defaults. */
  readonly store?: Data
  /** A source has one target at most: a new pair replaces the old one. */
  readonly exclusive?: boolean
  /** Which end of a pair is destroyed along with the other end. */
  readonly autoDestroy?: 'source' | 'target'
}

export function relation<
  Data extends object = Record<string, never>,
  Mixed extends MixedFields<Data> = never,
>(
  name: string & IfStorableFields<Data, Mixed>,
  options: RelationOptions<Data, Mixed> & ({ local?: false } | { autoDestroy?: undefined }) = {},
): Relation<Data> {
  const { store = {}, exclusive, autoDestroy, local, mixed } = options
  if (![undefined, 'source', 'target'].includes(autoDestroy)) {
    throw new TypeError(`${name}: autoDestroy must be "source" or "target"`)
  }
  if (local && autoDestroy) {
    throw new TypeError(`${name} can't be local and destroy entities, which all peers share`)
  }
  const definition = define(name, {
    fields: fieldsOf(name, store, mixed),
    local,
    relation: { exclusive, autoDestroy },
  })
  return callable(definition, (target: Target, data: unknown) => {
    // A missing target must not turn into a wildcard.
    if (!target) throw new TypeError(`${name} needs a target`)
    return { definition, target, data }
  })
}
