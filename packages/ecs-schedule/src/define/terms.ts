import type { Branded } from './definition.ts'
import type { Trait } from './trait.ts'

/** Holds when any of its terms does or, if negated, when none does. */
export class Group {
  readonly terms: readonly Term[]
  readonly negated: boolean

  constructor(terms: readonly Term[], negated: boolean) {
    this.terms = terms
    this.negated = negated
  }
}

/** One condition of a query. */
export type Term = Trait | Branded<'pair' | 'wildcard' | 'filter'> | Group

/** Matches entities that meet none of the terms. */
export function Not(...terms: [Term, ...Term[]]): Group {
  return new Group(terms, true)
}

/** Matches entities that meet at least one of the terms. */
export function Or(...terms: [Term, ...Term[]]): Group {
  return new Group(terms, false)
}
