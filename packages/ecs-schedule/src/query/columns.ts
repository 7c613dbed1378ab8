import type { Item } from '../define/definition.ts'
import { type Bits, forEachBit } from '../storage/bits.ts'
import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'
import { CHANGE, post } from '../world/observers.ts'
import { abort, enter, leave } from '../world/scope.ts'
import { dataStores } from './each.ts'
import type { Matches } from './matches.ts'

/** The ids that a bulk pass covers, in two forms. Each is worked out on first use. */
export class Rows {
  readonly #bits: Bits
  readonly #count: number
  #ids: Int32Array | undefined
  #runs: number[] | undefined

  /** @internal */
  constructor(bits: Bits, count: number) {
    this.#bits = bits
    this.#count = count
  }

  /** Every matching id, ascending. */
  get ids(): ArrayLike<number> & Iterable<number> {
    if (this.#ids === undefined) {
      const ids = new Int32Array(this.#count)
      let found = 0
      forEachBit(this.#bits, (id) => {
        ids[found++] = id
      })
      this.#ids = ids
    }
    return this.#ids
  }

  /** The same ids as `[start, end, start, end, …]`, ends excluded. Fastest when runs are long. */
  get runs(): readonly number[] {
    if (this.#runs === undefined) {
      const runs: number[] = []
      forEachBit(this.#bits, (id) => {
        if (runs.at(-1) === id) runs[runs.length - 1]++
        else runs.push(id, id + 1)
      })
      this.#runs = runs
    }
    return this.#runs
  }
}

function numbersOf(store: Store): Record<string, number[]> {
  if (store.pages !== undefined) store.relayOut(false)
  store.pinned = true
  // Dropped even where no write is declared, so that a stray one can't outlive a restore.
  store.image = undefined
  const numbers: Record<string, number[]> = {}
  for (const column of store.table.columns) {
    if (column.numeric) numbers[column.name] = column.numbers
  }
  return numbers
}

function reportDifferences(store: Store, before: unknown[][]): void {
  const { core, table } = store
  const changed: Entity[] = []
  forEachBit(store.bits, (id) => {
    if (table.columns.every((column, at) => Object.is(column.get(id), before[at][id]))) return
    store.touch(id)
    changed.push(core.handles[id] as Entity)
  })
  for (const entity of changed) {
    if (!store.observers || entity.slot < 0 || !store.has(entity.slot)) continue
    const mark = enter(core)
    post(core, store.observers, store, CHANGE, entity, undefined)
    leave(core, mark)
  }
}

export function runPass(
  matches: Matches,
  writes: readonly Item[],
  pass: (columns: never, rows: Rows) => void,
): void {
  const { core, filter, bits, count } = matches.refresh()
  const stores = dataStores(filter)
  const columns = stores.map(numbersOf)
  const outer = core.passing
  const watched: Store[] = []
  for (const { definition } of writes) {
    const store = core.store(definition)
    if (!stores.includes(store)) throw new Error(`The query has no ${definition.name} to write`)
    if ((store.taps || store.observers) && !outer?.includes(store) && !watched.includes(store)) {
      watched.push(store)
    }
  }
  const before = watched.map((store) => store.table.columns.map((column) => column.save()))
  matches.rows ??= new Rows(bits, count)
  const mark = enter(core)
  core.passing = outer ? [...outer, ...watched] : watched
  try {
    try {
      pass(columns as never, matches.rows)
    } finally {
      core.passing = outer
      for (const [index, store] of watched.entries()) reportDifferences(store, before[index])
    }
  } catch (error) {
    abort(core, mark, error)
  }
  leave(core, mark)
}
