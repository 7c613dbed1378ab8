import { type Bits, countBits, lowestBit } from '../storage/bits.ts'
import { TARGET } from '../storage/edges.ts'
import { neighbours } from '../world/access.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import type { Rows } from './columns.ts'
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
  /** The result in the form that bulk passes use, kept until it changes. */
  rows: Rows | undefined = undefined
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
      this.count = 0
      this.forget()
    } else if (!this.changedSince(since)) {
      return
    } else if (clock - since <= words && filter.hops.length === 0) {
      for (let tick = since + 1; tick <= clock; tick++) this.redo(journal[tick & (words - 1)])
      this.checkGeneration()
      return
    }
    const used = (core.handles.length + 31) >> 5
    for (let index = 0; index < used; index++) this.redo(index)
    this.checkGeneration()
  }

  private changedSince(clock: number): boolean {
    const { inputs } = this.filter
    for (let at = 0; at < inputs.length; at++) if (inputs[at].version > clock) return true
    return false
  }

  /** The same bits can stand for other entities once ids have been reused. */
  private checkGeneration(): void {
    if (this.generation !== this.core.generation) this.list = undefined
    this.generation = this.core.generation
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
    this.list = undefined
    this.rows = undefined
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
    this.list ??= entitiesIn(core, this.bits, this.count)
    return this.list
  }
}

function entitiesIn(core: Core, bits: Bits, count: number): Entity[] {
  const { handles } = core
  const list = new Array<Entity>(count)
  for (let index = 0, found = 0; found < count; index++) {
    for (let word = bits[index]; word !== 0; word &= word - 1) {
      list[found++] = handles[(index << 5) + lowestBit(word)] as Entity
    }
  }
  return list
}
