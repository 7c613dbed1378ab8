import { type Bits, countBits, idsIn, runsIn } from '../storage/bits.ts'
import { TARGET } from '../storage/edges.ts'
import { neighbours } from '../world/access.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import type { Filter } from './filter.ts'

const NO_BITS: Bits = new Int32Array(0)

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
  private knownIds: readonly number[] | undefined = undefined
  private knownRuns: readonly number[] | undefined = undefined
  private list: readonly Entity[] | undefined = undefined
  private clock = -1
  private generation = 0

  constructor(filter: Filter) {
    this.core = filter.core
    this.filter = filter
  }

  refresh(): this {
    if (this.clock !== this.core.clock) this.catchUp()
    return this
  }

  private catchUp(): void {
    const { core, filter } = this
    const { clock, journal, words } = core
    const since = this.clock
    this.clock = clock
    if (this.bits.length !== words) {
      this.bits = new Int32Array(words)
      this.forget()
      this.redoAll()
    } else if (!this.changedSince(since)) {
      return
    } else if (clock - since <= words && filter.hops.length === 0) {
      for (let tick = since + 1; tick <= clock; tick++) this.redo(journal[tick & (words - 1)])
    } else {
      this.redoAll()
    }
    // The same bits can stand for other entities once ids have been reused.
    if (this.generation !== core.generation) this.list = undefined
    this.generation = core.generation
  }

  private redoAll(): void {
    const { bits, filter } = this
    const { all, none, any, rest } = filter
    if (all[0].count === 0 || all[all.length - 1].count === 0) {
      if (this.count > 0) this.forget()
      this.count = 0
      bits.fill(0)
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
    if (word === before) return
    this.bits[index] = word
    this.count += countBits(word) - countBits(before)
    this.forget()
  }

  private forget(): void {
    this.revision++
    this.list = undefined
    this.knownIds = undefined
    this.knownRuns = undefined
  }

  /** The matches in id order. The array is never written to again, so loops can hold on to it. */
  entities(): readonly Entity[] {
    const { core, filter } = this
    const { anchor } = filter
    if (anchor !== undefined) {
      return neighbours(core.store(anchor.definition), anchor.target as Entity, TARGET)
        .filter((entity) => filter.matches(entity))
        .sort((one, other) => one.slot - other.slot)
    }
    this.refresh()
    this.list ??= this.ids().map((id) => core.handles[id] as Entity)
    return this.list
  }

  ids(): readonly number[] {
    if (this.filter.anchor) return this.entities().map((entity) => entity.slot)
    this.refresh()
    this.knownIds ??= idsIn(this.bits)
    return this.knownIds
  }

  runs(): readonly number[] {
    this.refresh()
    this.knownRuns ??= runsIn(this.bits)
    return this.knownRuns
  }
}
