import type { Item } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import { Group, Not, type Term } from '../define/terms.ts'
import { lowestBit } from '../storage/bits.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { holds } from './match.ts'
import type { ValueSource } from './values.ts'

/** A term that one bit answers: a trait, or a relation to anything. */
function isSimple(term: Term): term is Term & Item {
  return !(term instanceof Group) && (term.target === undefined || term.target === '*')
}

function namesTemplate(term: Term): boolean {
  return term instanceof Group ? term.terms.some(namesTemplate) : term === Template
}

const NOT_TEMPLATE = Not(Template)

/** A query's terms, sorted by how they can be answered for 32 entities at a time. */
export class Filter {
  readonly core: Core
  /** The terms as given, with templates ruled out unless the query names them. */
  readonly terms: readonly Term[]
  readonly all: Store[] = []
  readonly none: Store[] = []
  readonly any: Store[][] = []
  /** The terms that have to be answered one entity at a time. */
  readonly rest: Term[] = []
  /** Every store whose changes can change the result. */
  readonly inputs: Store[] = []
  /** The relations through which a change to a target can change whether a source matches. */
  readonly targetRelations: Store[] = []
  /** A pair that every match has, so that its target's sources are the only candidates. */
  requiredPair: Item | undefined = undefined
  /** The relation by whose depth the matches are ordered. */
  hierarchy: Store | undefined = undefined
  /** What `updateEach` hands over, in the order of the terms. */
  readonly sources: ValueSource[] = []
  /** The stores of `sources`, if all are record traits that every match has. */
  records: Store[] | undefined = []
  /** Names an entity somewhere. There is no end of such queries, so the world keeps only one. */
  namesEntity = false

  constructor(core: Core, terms: readonly Term[]) {
    this.core = core
    this.terms = terms.some(namesTemplate) ? terms : [...terms, NOT_TEMPLATE]
    for (const term of this.terms) {
      this.collect(term)
      if (term instanceof Group) this.addGroup(term)
      else this.addItem(term)
    }
    if (this.all.length === 0) {
      this.all.push(core.alive)
      this.inputs.push(core.alive)
    }
    for (const store of this.inputs) store.queried = true
  }

  private addItem(item: Term & Item): void {
    const store = this.core.storeOf(item)
    this.all.push(store)
    if (!store.edges && store.table.hasColumns) this.addSource(item, !store.definition.create)
    if (isSimple(item)) return
    this.rest.push(item)
    if (!Array.isArray((item as Item).target)) this.requiredPair = item
  }

  private addGroup(group: Group): void {
    const { terms, role } = group
    const subject = group.subject as Term & Item
    if (role === 'parents first') {
      if (this.hierarchy) throw new TypeError('A query takes one ParentsFirst at most')
      this.hierarchy = this.core.storeOf(subject)
      this.collect(subject)
    } else if (role !== undefined) {
      if (role === 'with data') this.addItem(subject)
      this.addSource(subject, false)
    } else if (!terms.every(isSimple)) {
      this.rest.push(group)
    } else if (group.negated) {
      for (const term of terms) this.none.push(this.core.storeOf(term))
    } else {
      this.any.push(terms.map((term) => this.core.storeOf(term)))
    }
  }

  private addSource(item: Item, isRecord: boolean): void {
    const store = this.core.storeOf(item)
    this.sources.push({ store, target: item.target })
    if (isRecord) this.records?.push(store)
    else this.records = undefined
  }

  private collect(term: Term): void {
    if (term instanceof Group) {
      for (const inner of term.terms) this.collect(inner)
      return
    }
    const store = this.core.storeOf(term)
    const { target } = term
    if (!this.inputs.includes(store)) this.inputs.push(store)
    if (Array.isArray(target)) {
      this.targetRelations.push(store)
      for (const inner of target) this.collect(inner)
    } else if (target !== undefined && target !== '*') {
      this.core.admit(target as Entity)
      this.namesEntity = true
    }
  }

  /** Which of the `candidates` in one word of ids match. */
  word(index: number, candidates: number): number {
    const { all, none, any } = this
    // Id 0 holds the world traits.
    let word = index === 0 ? candidates & ~1 : candidates
    for (let at = 0; at < all.length; at++) word &= all[at].bits[index]
    for (let at = 0; at < none.length; at++) word &= ~none[at].bits[index]
    for (let at = 0; at < any.length; at++) {
      let some = 0
      for (const store of any[at]) some |= store.bits[index]
      word &= some
    }
    return this.rest.length === 0 ? word : this.applyRest(index, word)
  }

  private applyRest(index: number, candidates: number): number {
    let word = candidates
    for (let left = candidates; left !== 0; left &= left - 1) {
      const entity = this.core.handles[(index << 5) + lowestBit(left)] as Entity
      if (!this.rest.every((term) => holds(entity, term, false))) word ^= left & -left
    }
    return word
  }

  matches(entity: Entity): boolean {
    const id = entity.slot
    return id > 0 && this.word(id >> 5, 1 << id) !== 0
  }
}
