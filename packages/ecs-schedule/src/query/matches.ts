import type { Item } from '../define/definition.ts'
import { type Bits, countBits, idsIn, idsInWord, lowestBit, runsIn } from '../storage/bits.ts'
import { TARGET } from '../storage/edges.ts'
import { indexesBelow, NO_PAGES, type Pages, updatePages } from '../storage/pages.ts'
import { neighbours } from '../world/access.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { byDepth } from './depth.ts'
import type { Filter } from './filter.ts'

const UP_TO_DATE = 2 ** 20

const NO_BITS: Bits = new Int32Array(0)

/** In a world of up to this many words of ids, listing every match costs no more than paging. */
const FEW_WORDS = 8

/** Up to this many matches, a query on one pair just goes through its target's sources each time. */
const FEW_SOURCES = 64

/**
 * The result of a filter, brought up to date when it is read. So a change costs the same however
 * many queries there are, and a read redoes only the words that the journal lists.
 */
export class Matches {
  readonly core: Core
  readonly filter: Filter
  bits = NO_BITS
  count = 0
  /** Changes whenever `bits` does. */
  revision = 0
  private latestIds: readonly number[] = []
  /** `latestIds` is out of date from this word on. */
  private firstStaleWord = UP_TO_DATE
  private knownRuns: readonly number[] | undefined = undefined
  private list: readonly Entity[] | undefined = undefined
  /** The list by depth, with the list by id and the relation's version that it was made from. */
  private sorted:
    | { entities: readonly Entity[]; from: readonly Entity[]; version: number }
    | undefined = undefined
  private knownPages: Pages<readonly Entity[]> = NO_PAGES
  /** The words whose pages are out of date. Undefined if any may be. */
  private stalePages: number[] | undefined = undefined
  /** No earlier word has a match. */
  private firstWord = 0
  /** False while the sources of the filter's `requiredPair` are few enough to list afresh. */
  private usesBits: boolean
  private clock = -1
  private generation = 0

  constructor(filter: Filter) {
    this.core = filter.core
    this.filter = filter
    this.usesBits = filter.requiredPair === undefined
  }

  refresh(): this {
    if (this.clock !== this.core.clock) this.catchUp()
    return this
  }

  private catchUp(): void {
    const { core } = this
    const { clock, journal, words } = core
    const since = this.clock
    this.clock = clock
    if (this.bits.length !== words) {
      this.bits = new Int32Array(words)
      this.forget()
      this.redoAll()
    } else if (!this.changedSince(since)) {
      return
    } else if (this.canReplay(clock - since)) {
      for (let tick = since + 1; tick <= clock; tick++) this.redo(journal[tick & (words - 1)])
    } else {
      this.redoAll()
    }
    // The same bits can stand for other entities once ids have been reused.
    if (this.generation !== core.generation) this.list = undefined
    this.generation = core.generation
  }

  /** Whether the journal holds so many changes, and redoing their words beats starting afresh. */
  private canReplay(changes: number): boolean {
    const { targetRelations, requiredPair } = this.filter
    if (changes > this.core.words || targetRelations.length > 0) return false
    return requiredPair === undefined || changes <= this.count >> 5
  }

  private matchingSources(pair: Item): Entity[] {
    const { core, filter } = this
    return neighbours(core.storeOf(pair), pair.target as Entity, TARGET).filter((entity) =>
      filter.matches(entity),
    )
  }

  private setAll(entities: readonly Entity[]): void {
    const { bits } = this
    if (this.count + entities.length > 0) this.forget()
    this.count = entities.length
    bits.fill(0)
    for (const { slot } of entities) bits[slot >> 5] |= 1 << slot
  }

  private redoAll(): void {
    const { bits, filter } = this
    const { all, none, any, rest, requiredPair } = filter
    this.stalePages = undefined
    this.firstWord = 0
    if (requiredPair || all[0].count === 0 || all[all.length - 1].count === 0) {
      this.setAll(requiredPair ? this.matchingSources(requiredPair) : NO_PAGES)
      return
    }
    const used = (this.core.handles.length + 31) >> 5
    // Most filters need no more than these four bitsets, which stay in registers through the loop.
    const yes = all[0].bits
    const alsoYes = all[all.length - 1].bits
    const excludes = none.length > 0
    const no = excludes ? none[0].bits : yes
    const alsoNo = excludes ? none[none.length - 1].bits : yes
    const isWhole = all.length <= 2 && none.length <= 2 && any.length + rest.length === 0
    let count = 0
    let changed = 0
    for (let index = 0; index < used; index++) {
      let word = yes[index] & alsoYes[index]
      if (word !== 0) {
        if (excludes) word &= ~(no[index] | alsoNo[index])
        if (!isWhole || index === 0) word = filter.word(index, word)
        count += countBits(word)
      }
      changed |= word ^ bits[index]
      bits[index] = word
    }
    this.count = count
    if (changed !== 0) this.forget()
  }

  private changedSince(clock: number): boolean {
    const { inputs } = this.filter
    for (let at = 0; at < inputs.length; at++) if (inputs[at].version > clock) return true
    return false
  }

  private redo(index: number): void {
    const before = this.bits[index]
    const word = this.filter.word(index, -1)
    if (word === before && this.generation === this.core.generation) return
    if (this.stalePages && this.stalePages.push(index) > this.bits.length)
      this.stalePages = undefined
    if (word === before) return
    if (index < this.firstWord) this.firstWord = index
    this.bits[index] = word
    this.count += countBits(word) - countBits(before)
    this.forget(index)
  }

  private forget(fromWord = 0): void {
    this.firstStaleWord = Math.min(this.firstStaleWord, fromWord)
    this.revision++
    this.list = undefined
    this.knownRuns = undefined
  }

  /** The matches in order. The array is never written to again, so loops can hold on to it. */
  entities(): readonly Entity[] {
    const { hierarchy } = this.filter
    const from = this.byId()
    if (hierarchy === undefined) return from
    if (this.sorted?.from !== from || this.sorted.version !== hierarchy.version) {
      this.sorted = { entities: byDepth(hierarchy, from), from, version: hierarchy.version }
    }
    return this.sorted.entities
  }

  byId(): readonly Entity[] {
    const { core, filter } = this
    if (!this.usesBits) {
      const sources = this.matchingSources(filter.requiredPair as Item)
      this.usesBits = sources.length > FEW_SOURCES
      return sources.sort((one, other) => one.slot - other.slot)
    }
    this.refresh()
    this.list ??= this.idsInBits().map((id) => core.handles[id] as Entity)
    return this.list
  }

  /** Whether `bits` gives the matches in their order, and is the cheapest way to them. */
  private isInBits(): boolean {
    return this.usesBits && this.filter.hierarchy === undefined
  }

  size(): number {
    return this.usesBits ? this.refresh().count : this.byId().length
  }

  first(): Entity | undefined {
    if (!this.isInBits()) return this.entities()[0]
    const { bits, count, core } = this.refresh()
    if (count === 0) return undefined
    while (bits[this.firstWord] === 0) this.firstWord++
    return core.handles[(this.firstWord << 5) + lowestBit(bits[this.firstWord])]
  }

  needsPages(): boolean {
    return this.core.words > FEW_WORDS && this.isInBits() && this.refresh().list === undefined
  }

  /** As `entities`, a page for each word of ids. Only the pages that changed are made again. */
  pages(): Pages<readonly Entity[]> {
    const { bits, core, stalePages } = this.refresh()
    if (stalePages?.length === 0) return this.knownPages
    this.knownPages = updatePages(
      this.knownPages,
      stalePages ? new Set(stalePages) : indexesBelow(bits.length),
      (index) =>
        bits[index] === 0
          ? undefined
          : idsInWord(bits[index], index).map((id) => core.handles[id] as Entity),
    )
    this.stalePages = []
    return this.knownPages
  }

  ids(): readonly number[] {
    return this.isInBits() ? this.refresh().idsInBits() : this.entities().map(({ slot }) => slot)
  }

  private idsInBits(): readonly number[] {
    if (this.firstStaleWord !== UP_TO_DATE) {
      this.latestIds = idsIn(this.bits, this.latestIds.slice(0, this.count), this.firstStaleWord)
      this.firstStaleWord = UP_TO_DATE
    }
    return this.latestIds
  }

  runs(): readonly number[] {
    if (this.filter.hierarchy) return this.ids().flatMap((id) => [id, id + 1])
    this.refresh()
    this.knownRuns ??= runsIn(this.bits)
    return this.knownRuns
  }
}
