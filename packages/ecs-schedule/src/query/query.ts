import { type Branded, type DataOf, refuseItem } from '../define/definition.ts'
import { Group, type Term } from '../define/terms.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { Pass, type Rows } from './columns.ts'
import { updateEach } from './each.ts'
import { Filter } from './filter.ts'
import { MatchIterator } from './iterator.ts'
import { Matches } from './matches.ts'
import type { DataTrait, Values } from './values.ts'

type Numbers<Data, Cells> = {
  readonly [Name in keyof Data as Data[Name] extends number ? Name : never]: Cells
}

/** What `updateColumns` hands over: the number fields of each data trait, indexed by id. */
export type Columns<Terms, Written> = Terms extends readonly [infer First, ...infer Rest]
  ? First extends DataTrait
    ? [
        Numbers<
          First extends Branded<'record'> ? DataOf<First> : unknown,
          First extends Written ? { [id: number]: number } : { readonly [id: number]: number }
        >,
        ...Columns<Rest, Written>,
      ]
    : Columns<Rest, Written>
  : []

/**
 * A live view of the entities that meet some terms, in ascending id order or `ParentsFirst`.
 * A loop visits those that matched when it began and still match when their turn comes.
 */
export class Query<Terms extends readonly Term[] = readonly Term[]> implements Iterable<Entity> {
  /** @internal */
  readonly terms: readonly Term[]
  /** @internal */
  readonly matches: Matches
  /** @internal The next cached query with the same hash. */
  nextWithHash: Query | undefined = undefined
  private pass: Pass | undefined = undefined

  /** @internal */
  constructor(core: Core, terms: readonly Term[]) {
    this.terms = terms
    this.matches = new Matches(new Filter(core, terms))
  }

  get length(): number {
    return this.matches.size()
  }

  /** The match that a loop would visit first. */
  first(): Entity | undefined {
    return this.matches.first()
  }

  has(entity: Entity): boolean {
    return this.matches.filter.matches(this.matches.core.admit(entity))
  }

  /** The present matches, in a new array. */
  toArray(): Entity[] {
    return this.matches.entities().slice()
  }

  [Symbol.iterator](): Iterator<Entity> {
    return new MatchIterator(this.matches)
  }

  /**
   * Visits each match with its data, in the order of the terms; tags, bare pairs, `Not` and `Or` add
   * none. A record comes as a cursor, which writes straight through and stays with its entity.
   */
  updateEach(visit: (values: Values<Terms>, entity: Entity) => void): void {
    updateEach(this.matches, visit)
  }

  /**
   * The fastest loop: `pass` gets bare columns and the matching ids. Changes to the traits in
   * `writes` are reported when it returns. Inside it, defer spawning, destroying, adding and removing.
   */
  updateColumns<const Writes extends readonly (Terms[number] & Branded<'record'>)[]>(
    writes: Writes,
    pass: (columns: Columns<Terms, Writes[number]>, rows: Rows) => void,
  ): void {
    this.pass ??= new Pass(this.matches)
    this.pass.run(writes, pass)
  }
}

function hashOf(terms: readonly Term[]): number {
  let hash = 0
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index]
    const part =
      term instanceof Group ? hashOf(term.terms) : (term?.definition ?? refuseItem(term)).hash
    hash = (hash * 31 + part) & 0xffffff
  }
  return hash
}

function sameTerm(one: Term, other: Term): boolean {
  if (one instanceof Group || other instanceof Group) {
    const left = one as Group
    const right = other as Group
    return (
      left.negated === right.negated &&
      left.role === right.role &&
      left.subject?.definition === right.subject?.definition &&
      sameTerms(left.terms, right.terms)
    )
  }
  if (one.definition !== other.definition) return false
  return Array.isArray(one.target) && Array.isArray(other.target)
    ? sameTerms(one.target, other.target)
    : one.target === other.target
}

export function sameTerms(one: readonly Term[], other: readonly Term[]): boolean {
  if (one.length !== other.length) return false
  for (let index = 0; index < one.length; index++) {
    if (one[index] !== other[index] && !sameTerm(one[index], other[index])) return false
  }
  return true
}

export function findQuery(core: Core, terms: readonly Term[]): Query {
  const hash = hashOf(terms)
  const first = core.queries.get(hash)
  for (let query = first; query !== undefined; query = query.nextWithHash) {
    if (sameTerms(query.terms, terms)) return query
  }
  if (core.latestEntityQuery && sameTerms(core.latestEntityQuery.terms, terms)) {
    return core.latestEntityQuery
  }
  const query = new Query(core, terms)
  if (query.matches.filter.namesEntity) {
    core.latestEntityQuery = query
  } else {
    query.nextWithHash = first
    core.queries.set(hash, query)
  }
  return query
}
