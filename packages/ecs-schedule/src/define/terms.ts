import type { Branded, Item } from './definition.ts'
import type { Trait } from './trait.ts'

/** What a term does besides matching. It counts only among a query's own terms, not nested. */
export type Role = 'optional' | 'with data' | 'parents first'

/** Holds when any of its terms does or, if negated, when none does. */
export class Group {
  readonly terms: readonly Term[]
  readonly negated: boolean
  /** @internal */
  readonly role: Role | undefined
  /** @internal What the role is about. */
  readonly subject: Item | undefined

  /** @internal */
  constructor(terms: readonly Term[], negated: boolean, role?: Role, subject?: Item) {
    this.terms = terms
    this.negated = negated
    this.role = role
    this.subject = subject
  }
}

type Pairs = Branded<'pair' | 'wildcard' | 'filter'>

/** One condition of a query. */
export type Term = Trait | Pairs | Group

declare const passes: unique symbol

/** A term that hands a loop the data of `Of`, or else `Missing`. */
export interface DataTerm<Of, Missing> extends Group {
  /** It has no run-time presence. */
  readonly [passes]: [Of, Missing]
}

/** Matches entities that meet none of the terms. */
export function Not(...terms: [Term, ...Term[]]): Group {
  return new Group(terms, true)
}

/** Matches entities that meet at least one of the terms. */
export function Or(...terms: [Term, ...Term[]]): Group {
  return new Group(terms, false)
}

/** Matches as the pair term does, and hands a loop its data: for `'*'` or a filter, each pair's. */
export function WithData<Of extends Pairs>(pairs: Of): DataTerm<Of, never> {
  if (!pairs?.target) throw new TypeError("WithData takes a pair, such as Likes('*')")
  return new Group([pairs], false, 'with data', pairs) as DataTerm<Of, never>
}

/** Matches every entity, and hands a loop the data where there is any and undefined elsewhere. */
export function Optional<Of extends Branded<'record' | 'object' | 'external'> | Pairs>(
  item: Of,
): DataTerm<Of, undefined> {
  if (!item?.target && (item?.definition?.relation || !item?.definition?.fields.length)) {
    throw new TypeError('Optional takes a trait with data, or a pair')
  }
  return new Group([item, Not(item)], false, 'optional', item) as DataTerm<Of, undefined>
}

/** Matches every entity, and orders the query by depth in the relation: targets before sources. */
export function ParentsFirst(relation: Branded<'relation'>): Group {
  if (!relation?.definition?.relation || relation.target) {
    throw new TypeError('ParentsFirst takes a relation')
  }
  return new Group([], true, 'parents first', relation)
}
