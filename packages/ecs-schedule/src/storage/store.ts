import type { Definition } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import type { CursorRow } from '../query/cursor.ts'
import { EMPTY_IMAGE, type StoreImage } from '../time/image.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import type { Observer } from '../world/observers.ts'
import { type Bits, idsIn, widen } from './bits.ts'
import { BLOCK } from './column.ts'
import { Edges } from './edges.ts'
import { Table } from './table.ts'

/** Hears the id of each entity that gained, lost or changed a trait. It must change nothing. */
export type ChangeListener = (id: number) => void

// A trait on under one entity in eight goes into pages of four rows. That fills under half as
// many rows as there are ids, the point at which it goes back, so it can't flip to and fro.
const RARE = 8
const ALWAYS_DENSE_BELOW = 256
const IDS_PER_PAGE = 4
const PAGES_PER_WORD = 32 / IDS_PER_PAGE

/** One trait or relation in one world: who has it, their data, and who wants to know. */
export class Store {
  readonly core: Core
  readonly definition: Definition
  /** Who has the trait or, for a relation, is the source of at least one pair. */
  bits: Bits
  count = 0
  /** Until a query depends on this store, its changes stay off the world's clock and journal. */
  queried = false
  /** The world's clock when an entity last gained or lost this, or its rows moved. */
  version = 0
  readonly table: Table
  /** The first row for each four ids. Without it, an entity's row is its id. */
  pages: Int32Array | undefined = undefined
  /** Set once the columns have been handed out, to be indexed by id. */
  indexedById = false
  /** A bulk pass is writing here, and will find and report the changes when it ends. */
  inPass = false
  edges: Edges | undefined
  /** The contents when they were last saved or loaded. The next image shares what still holds. */
  image: StoreImage = EMPTY_IMAGE
  /** The words of ids that have changed since. After many changes, undefined: any may have. */
  dirty: number[] | undefined = undefined
  /** The entity and cursor that each row had when a loop last visited it. */
  readonly cursorRows: (CursorRow | undefined)[] = []
  changeListeners: readonly ChangeListener[] | undefined = undefined
  /** Those that hear of every target. Empty, and not undefined, if there are only the others. */
  observers: readonly Observer[] | undefined = undefined
  observersByTarget: Map<Entity, readonly Observer[]> | undefined = undefined
  /** It is a trait, and an observer hears of its removal. */
  tellsOfRemoval = false
  /** Adding this involves no observer, required trait, pair, dependent or code of the user's. */
  plain: boolean
  /** Nobody needs to hear of the next change. */
  quiet = true

  /** With an `original` from another world, it starts with a copy of that one's contents. */
  constructor(core: Core, definition: Definition, original?: Store) {
    this.core = core
    this.definition = definition
    this.bits = new Int32Array(core.words)
    this.table = new Table(definition, original?.table)
    this.edges = definition.relation && new Edges(original?.edges)
    if (original) {
      this.bits.set(original.bits)
      this.count = original.count
      this.pages = original.pages && widen(original.pages, core.words * PAGES_PER_WORD)
    }
    this.plain = false
    this.setObservers(undefined)
  }

  setObservers(observers: readonly Observer[] | undefined): void {
    const { requires, relation, create } = this.definition
    this.observers = observers
    this.plain =
      !observers &&
      !relation &&
      !create &&
      requires.length === 0 &&
      this.definition !== Template.definition
    if (observers) this.quiet = false
  }

  has(id: number): boolean {
    return (this.bits[id >> 5] & (1 << id)) !== 0
  }

  isOn(entity: Entity): boolean {
    return entity.slot >= 0 && this.has(entity.slot)
  }

  /** Whether an entity of this world has the trait, with its data in the row of its id. */
  isAtId(entity: Entity): boolean {
    const id = entity.slot
    return entity.core === this.core && id >= 0 && this.pages === undefined && this.has(id)
  }

  row(id: number): number {
    const { pages } = this
    return pages === undefined ? id : pages[id >> 2] + (id & 3)
  }

  /** Gives the entity the trait (1) or takes it away (-1). With 0, only its pairs changed. */
  move(id: number, change: 1 | 0 | -1): void {
    if (change !== 0) this.bits[id >> 5] ^= 1 << id
    this.count += change
    if (this.queried) {
      const { core } = this
      const clock = ++core.clock
      this.version = clock
      core.journal[clock & (core.words - 1)] = id >> 5
    }
    if (!this.quiet) this.touch(id)
  }

  touch(id: number): void {
    const { changeListeners, dirty } = this
    // Past this many, comparing every page costs less than listing each further change.
    if (dirty !== undefined && dirty.push(id >> 5) > this.core.words >> 1) this.dirty = undefined
    if (changeListeners === undefined)
      this.quiet = this.observers === undefined && this.dirty === undefined
    else for (let index = 0; index < changeListeners.length; index++) changeListeners[index](id)
  }

  /** Returns the function that removes the listener again. */
  listen(listener: ChangeListener): () => void {
    this.changeListeners = [...(this.changeListeners ?? []), listener]
    this.quiet = false
    return () => {
      const rest = this.changeListeners?.filter((other) => other !== listener)
      this.changeListeners = rest?.length ? rest : undefined
    }
  }

  /** The row for an entity that is about to gain the trait. */
  claimRow(id: number): number {
    return this.pages === undefined && id < this.table.size ? id : this.makeRow(id)
  }

  private makeRow(id: number): number {
    if (this.pages === undefined) {
      if (this.indexedById || id < Math.max(ALWAYS_DENSE_BELOW, this.count * RARE)) {
        this.table.grow(id + BLOCK + (id >> 3))
        return id
      }
      this.changeLayout(true)
    } else if (this.table.size * 2 > this.core.handles.length) {
      this.changeLayout(false)
    }
    return this.addRow(id)
  }

  private addRow(id: number): number {
    const { pages, table } = this
    if (pages === undefined) {
      table.grow(id + 1)
    } else if (pages[id >> 2] === 0) {
      pages[id >> 2] = table.size
      table.grow(table.size + IDS_PER_PAGE)
    }
    return this.row(id)
  }

  /** Keeps each entity's data in the row of its id from now on. */
  indexById(): void {
    if (this.pages !== undefined) this.changeLayout(false)
    this.indexedById = true
  }

  private changeLayout(paged: boolean): void {
    const { table } = this
    const cells = table.columns.map((column) => column.slice())
    const ids = idsIn(this.bits)
    const rows = ids.map((id) => this.row(id))
    this.pages = paged ? new Int32Array(this.core.words * PAGES_PER_WORD) : undefined
    // Tells cursors that their rows have moved.
    this.core.overflowJournal()
    this.version = this.core.clock
    table.size = BLOCK
    for (const column of table.columns) column.shrink()
    for (const [member, id] of ids.entries()) {
      const row = this.addRow(id)
      for (const [index, column] of table.columns.entries())
        column.put(row, cells[index].at(rows[member]))
    }
  }

  /** Makes room for as many ids as the world now has. */
  widen(): void {
    const { words } = this.core
    if (this.bits.length < words) this.bits = widen(this.bits, words)
    this.pages &&= widen(this.pages, words * PAGES_PER_WORD)
  }
}

export function byName(one: Store, other: Store): number {
  return one.definition.name < other.definition.name ? -1 : 1
}
