import type { Frozen } from '../define/data-types.ts'
import type { Branded, DataOf } from '../define/definition.ts'
import type { AnyRelation } from '../define/relation.ts'
import type { Term } from '../define/terms.ts'
import type { Trait, TraitWithData } from '../define/trait.ts'
import { holds } from '../query/match.ts'
import { SOURCE, TARGET } from '../storage/edges.ts'
import { findRow, neighbours, reportChange, requireRow } from './access.ts'
import { add, addMany } from './add.ts'
import type { Core } from './core.ts'
import { destroy } from './destroy.ts'
import { readField, writeCell, writeField } from './field.ts'
import { IS_ENTITY, JSON_KEY } from './handle.ts'
import { allSources, orderSources, reachable } from './hierarchy.ts'
import { EntityKeys } from './keys.ts'
import { remove, removeMany } from './remove.ts'
import { update } from './update.ts'

/** What `spawn` and `add` take. */
export type Addable = Trait | TraitWithData | Branded<'pair'>
/** A trait or pair that has data. */
export type Readable = Branded<'record' | 'object' | 'external' | 'pair'>
/** A trait or pair whose data is a record of fields. */
export type Fielded = Branded<'record' | 'pair'>

export type ValueOf<Of> = Of extends Branded<'external'> ? DataOf<Of> : Frozen<DataOf<Of>>
export type PatchOf<Of> = Of extends Fielded ? Partial<ValueOf<Of>> : ValueOf<Of>
/** Returning an object is refused, since it would be taken for a replacement and is not one. */
// biome-ignore lint/suspicious/noConfusingVoidType: a bare void would let any result through
export type Edit<Of> = (draft: DataOf<Of>) => void | number | string | boolean | null
export type FieldOf<Of> = keyof DataOf<Of> & string

/**
 * A handle on one entity of one world. Compare handles with `===`.
 * A dead handle never comes to mean another entity; only a restore can revive it.
 */
export class Entity {
  /** @internal */
  readonly core: Core
  /** @internal The id while alive; its complement, which is negative, when dead. */
  slot: number
  /** @internal A destroy has begun and not yet finished. */
  dying: boolean

  /** @internal */
  constructor(core: Core, slot: number) {
    this.core = core
    this.slot = slot
    this.dying = false
  }

  /** Unique among the living. A new entity takes the lowest free id, from 1 up. */
  id(): number {
    return this.slot < 0 ? ~this.slot : this.slot
  }

  /** For React's `key`: unlike the id, it is never given to another entity. */
  key(): string {
    this.core.keys ??= new EntityKeys()
    return this.core.keys.of(this)
  }

  isAlive(): boolean {
    return this.slot >= 0
  }

  /** Takes any term that a query does. Always false on a dead handle. */
  has(term: Term): boolean {
    return holds(this, term, false) && this.slot >= 0
  }

  /** Adds traits and pairs. One that is already there takes the given data, as with `set`. */
  add(...items: Addable[]): void {
    if (items.length === 1) add(this, items[0])
    else addMany(this, ...items)
  }

  /** Removes traits and pairs where present. `Likes('*')` removes every `Likes` pair. */
  remove(...items: (Trait | Branded<'pair' | 'wildcard' | 'filter'>)[]): void {
    if (items.length === 1) remove(this, items[0])
    else removeMany(this, ...items)
  }

  /** The data as it is now, read-only. Later changes don't reach it. */
  get<Of extends Readable>(item: Of): ValueOf<Of> | undefined {
    const store = this.core.storeOf(item)
    const row = findRow(store, this, item.target)
    return row < 0 ? undefined : (store.table.get(row) as ValueOf<Of>)
  }

  /** Like `get`, where a missing trait or pair would be a bug. */
  getOrThrow<Of extends Readable>(item: Of): ValueOf<Of> {
    const store = this.core.storeOf(item)
    return store.table.get(requireRow(store, this, item.target)) as ValueOf<Of>
  }

  /** Writes the given fields of a record, or replaces an object. Throws if the item is missing. */
  set<Of extends Readable>(item: Of, data: NoInfer<PatchOf<Of>>): void {
    const store = this.core.storeOf(item)
    const row = requireRow(store, this, item.target)
    if (store.table.patch(this, row, data)) reportChange(store, this, item.target)
  }

  /** Hands `change` a deep copy of the data to write to, then sets it. */
  update<Of extends Branded<'record' | 'object' | 'pair'>>(item: Of, change: Edit<Of>): void {
    update(this, item, change)
  }

  /** Reads one field and allocates nothing. Throws if the item is missing. */
  read<Of extends Fielded, Name extends FieldOf<Of>>(
    item: Of,
    field: Name,
  ): Frozen<DataOf<Of>[Name]> {
    const store = this.core.storeOf(item)
    const column = store.table.column(field)
    if (store.edges !== undefined) return column.get(requireRow(store, this, item.target)) as never
    return readField(store, column, this) as never
  }

  /** Writes one field and allocates nothing. Throws if the item is missing. */
  write<Of extends Fielded, Name extends FieldOf<Of>>(
    item: Of,
    field: Name,
    value: Frozen<DataOf<Of>[Name]>,
  ): void {
    const store = this.core.storeOf(item)
    const column = store.table.column(field)
    if (store.edges !== undefined) writeCell(store, this, item.target, column, value)
    else writeField(store, column, this, value)
  }

  /** The target of the oldest pair, which for an exclusive relation is the only one. */
  targetFor(relation: AnyRelation): Entity | undefined {
    return this.targetsFor(relation)[0]
  }

  /** What this entity points at, oldest pair first. */
  targetsFor(relation: AnyRelation): Entity[] {
    return neighbours(this.core.storeOf(relation), this, SOURCE)
  }

  /**
   * What points at this entity: oldest pair first, or as `orderSources` left them. With `'*'`, what
   * does so by any relation, each once.
   */
  sourcesFor(relation: AnyRelation | '*'): Entity[] {
    if (relation === '*') return allSources(this)
    return neighbours(this.core.storeOf(relation), this, TARGET)
  }

  /** Sets the order of `sourcesFor`. `order` must name each source once. */
  orderSources(relation: AnyRelation, order: readonly Entity[]): void {
    orderSources(this.core.storeOf(relation), this, order)
  }

  /** Targets, their targets and so on, nearest first. */
  ancestors(relation: AnyRelation): Entity[] {
    return reachable(this.core.storeOf(relation), this, SOURCE)
  }

  /** Sources, their sources and so on, nearest first. */
  descendants(relation: AnyRelation): Entity[] {
    return reachable(this.core.storeOf(relation), this, TARGET)
  }

  /** Also removes every pair that points here, and destroys what `autoDestroy` binds to it. */
  destroy(): void {
    destroy(this)
  }

  toString(): string {
    return this.slot === 0 ? 'the world' : `entity ${this.id()}`
  }

  /** Keeps logs and failed assertions from printing the whole world. */
  toJSON(): { [JSON_KEY]: number } {
    return { [JSON_KEY]: this.id() }
  }

  /** @internal */
  [IS_ENTITY](): void {}

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.slot < 0 ? `${this} (dead)` : this.toString()
  }
}
