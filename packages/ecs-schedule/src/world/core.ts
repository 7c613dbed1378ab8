import { type Definition, define, type Item, refuseItem } from '../define/definition.ts'
import type { EventType } from '../define/event.ts'
import type { Query } from '../query/query.ts'
import type { ReaderState, ReaderType } from '../readers/reader.ts'
import type { Tracer } from '../schedule/run.ts'
import type { Schedule } from '../schedule/schedule.ts'
import { lowestBit, widen } from '../storage/bits.ts'
import { byName, Store } from '../storage/store.ts'
import { describe } from '../storage/values.ts'
import type { Hasher } from '../time/hasher.ts'
import { Entity } from './entity.ts'
import type { EntityKeys } from './keys.ts'
import type { Notice, Observer } from './observers.ts'

/** How many entities one world can hold at a time. */
export const ENTITY_LIMIT = 2 ** 22 - 1

/** Every living entity has this, so that spawning and destroying are changes like any other. */
const Alive = define('an entity')

const NO_STORES: undefined[] = [...Array(64)]

function refuseForeign(entity: unknown): never {
  throw new TypeError(
    entity instanceof Entity
      ? `${entity} belongs to another world: translate it with world.entity(id)`
      : `Expected an entity, not ${describe(entity)}`,
  )
}

/**
 * The state of one world. `World`, `Entity` and `Query` are its public faces.
 *
 * No field here or below may be given a function literal. V8 creates those in the old generation,
 * from where one would keep each short-lived fork alive through every minor collection.
 */
export class Core {
  /** How many 32-bit words each bitset has. Always a power of two. */
  words = 1
  /** Counts the changes in who has what. */
  clock = 0
  /** The word that each of the latest changes fell in, so that a query can redo those alone. */
  journal: Int32Array = new Int32Array(1)
  /** Changes whenever an id may have passed to another entity. */
  generation = 0
  /** The living entity of each id. */
  readonly handles: (Entity | undefined)[]
  /** Holds the world traits, at id 0, where no query looks. */
  readonly root: Entity
  readonly alive: Store
  /** One bit for each word of `alive` that may have a free id. */
  private gaps: Int32Array = new Int32Array(1)
  /** No word before this one has a free id. */
  private openWord = 0

  readonly stores: Store[] = []
  /** By name, so that no outcome depends on which relation a world happened to meet first. */
  readonly relations: Store[] = []
  /** The stores by hash, with linear probing. At most a quarter full. */
  private lookup: (Store | undefined)[] = NO_STORES.slice()
  readonly queries = new Map<number, Query>()
  /** Of the queries that name an entity only the latest is kept, for a loop that asks again. */
  latestEntityQuery: Query | undefined = undefined
  readonly readers = new Map<ReaderType, ReaderState>()
  readonly listeners = new Map<EventType, readonly Observer[]>()

  /** The stores that have observers, in the order of their first one. */
  watched: readonly Store[] = []
  /** How many observers there have ever been, which gives each its turn. */
  observerCount = 0
  /** Changes whose observers are being told, innermost last. */
  readonly notices: Notice[] = []
  /** Called after a restore, a reset or a load, which tell no observer. */
  restoreCallbacks: readonly (() => void)[] = []
  readonly errors: unknown[] = []
  readonly commands: (() => void)[] = []
  /** How many loops and changes are under way. */
  depth = 0
  /** How many systems and deferred commands are running. */
  running = 0
  /** How many bulk passes are under way. */
  passes = 0
  /** Made by the first `entity.key()`. */
  keys: EntityKeys | undefined = undefined
  /** Made by the first hash. Its buffers cost more to make than a small change does to hash. */
  hasher: Hasher | undefined = undefined
  tracers: readonly Tracer[] = []
  /** Belongs to the React bindings, which keep their subscriptions here. */
  views: { flush(): void } | undefined = undefined

  readonly schedule: Schedule | undefined

  constructor(schedule: Schedule | undefined) {
    this.schedule = schedule
    this.root = new Entity(this, 0)
    // No cascade takes an entity that is already dying.
    this.root.dying = true
    this.handles = [this.root]
    this.alive = this.store(Alive)
    this.alive.move(0, 1)
  }

  /** Lets this world's handles through and refuses all others. */
  admit(entity: Entity): Entity {
    return entity?.core === this ? entity : refuseForeign(entity)
  }

  storeOf(item: Item): Store {
    return this.store(item?.definition ?? refuseItem(item))
  }

  store(definition: Definition): Store {
    const { lookup } = this
    const store = lookup[definition.hash & (lookup.length - 1)]
    return store !== undefined && store.definition === definition
      ? store
      : this.findOrAddStore(definition)
  }

  /** Finds a store. One that is new starts as a copy of `original`, if that is given. */
  findOrAddStore(definition: Definition, original?: Store): Store {
    const { lookup } = this
    const mask = lookup.length - 1
    for (let at = definition.hash & mask; ; at = (at + 1) & mask) {
      const store = lookup[at]
      if (store === undefined) return this.addStore(new Store(this, definition, original))
      if (store.definition === definition) return store
    }
  }

  private addStore(store: Store): Store {
    if (this.stores.length * 4 >= this.lookup.length) {
      this.lookup = new Array(this.lookup.length * 4).fill(undefined)
      for (const known of this.stores) this.place(known)
    }
    this.place(store)
    this.stores.push(store)
    if (store.edges !== undefined) {
      this.relations.push(store)
      this.relations.sort(byName)
    }
    return store
  }

  private place(store: Store): void {
    const { lookup } = this
    const { hash, name } = store.definition
    let at = hash & (lookup.length - 1)
    for (; lookup[at] !== undefined; at = (at + 1) & (lookup.length - 1)) {
      if (lookup[at]?.definition.name === name) {
        throw new Error(`Two different traits or relations are named "${name}"`)
      }
    }
    lookup[at] = store
  }

  /** Always the lowest free id: ids stay dense, and there is no free list to roll back. */
  freeId(): number {
    const { alive, gaps } = this
    const word = alive.bits[this.openWord]
    if (alive.count === this.handles.length) return this.newId()
    if (word !== -1) return (this.openWord << 5) + lowestBit(~word)
    for (let index = this.openWord >> 5; ; index++) {
      for (; gaps[index] !== 0; gaps[index] &= gaps[index] - 1) {
        this.openWord = (index << 5) + lowestBit(gaps[index])
        if (alive.bits[this.openWord] !== -1) return this.freeId()
      }
    }
  }

  private newId(): number {
    const id = this.handles.length
    if (id > ENTITY_LIMIT) throw new RangeError(`A world holds ${ENTITY_LIMIT} entities at most`)
    if (id >> 5 === this.words) {
      this.words *= 2
      this.gaps = widen(this.gaps, (this.words + 31) >> 5)
      this.journal = new Int32Array(this.words)
      this.overflowJournal()
      for (const store of this.stores) store.widen()
    }
    this.handles.push(undefined)
    this.markFree(id)
    return id
  }

  /** Makes every id below `count` usable. */
  reserve(count: number): void {
    while (this.handles.length < count) this.newId()
  }

  markFree(id: number): void {
    this.gaps[id >> 10] |= 1 << (id >> 5)
    if (id >> 5 < this.openWord) this.openWord = id >> 5
  }

  /** Makes the journal too short for every query, so that those with changes start afresh. */
  overflowJournal(): void {
    this.clock += this.words + 1
  }
}
