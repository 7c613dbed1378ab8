import type { Item } from '../define/definition.ts'
import { idsIn } from '../storage/bits.ts'
import type { Store } from '../storage/store.ts'
import { tellChange } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { abort, enter, leave } from '../world/scope.ts'
import type { Matches } from './matches.ts'

/** The ids that a bulk pass covers, in two forms. Each is worked out on first use. */
export interface Rows {
  /** Every matching id, ascending. */
  readonly ids: readonly number[]
  /** The same ids as `[start, end, start, end, …]`, ends excluded. Fastest when runs are long. */
  readonly runs: readonly number[]
}

function numbersOf(store: Store): Record<string, number[]> {
  const numbers: Record<string, number[]> = {}
  for (const column of store.table.columns) {
    if (column.numeric) numbers[column.name] = column.numbers
  }
  return numbers
}

function reportDifferences(store: Store, before: unknown[][]): void {
  const { core, table } = store
  const changed = idsIn(store.bits)
    .filter((id) => !table.columns.every((column, at) => Object.is(column.get(id), before[at][id])))
    .map((id) => core.handles[id] as Entity)
  for (const entity of changed) store.touch(entity.slot)
  for (const entity of changed) {
    // An observer of an earlier one may have taken the trait away.
    if (store.isOn(entity)) tellChange(store, entity, undefined)
  }
}

type Visit = (columns: never, rows: Rows) => void

/** The bulk passes of one query. */
export class Pass implements Rows {
  private readonly matches: Matches
  private readonly stores: Store[]
  private readonly columns: Record<string, number[]>[]

  constructor(matches: Matches) {
    this.matches = matches
    this.stores = matches.filter.all.filter((store) => !store.edges && store.table.hasColumns)
    this.columns = this.stores.map(numbersOf)
  }

  get ids(): readonly number[] {
    return this.matches.ids()
  }

  get runs(): readonly number[] {
    return this.matches.runs()
  }

  run(writes: readonly Item[], visit: Visit): void {
    const { matches, stores } = this
    const { core } = matches
    let watched: Store[] | undefined
    for (let index = 0; index < stores.length; index++) {
      const store = stores[index]
      store.indexById()
      // Even where no write is declared, so that a stray one can't outlive a restore.
      store.dirty = undefined
    }
    for (let index = 0; index < writes.length; index++) {
      const store = this.storeOf(writes[index])
      if (
        (store.changeListeners || store.observers) &&
        !store.inPass &&
        !watched?.includes(store)
      ) {
        watched = [...(watched ?? []), store]
      }
    }
    const mark = enter(core)
    try {
      if (watched === undefined) this.visit(visit)
      else this.visitWatched(visit, watched)
    } catch (error) {
      abort(core, mark, error)
    }
    leave(core, mark)
  }

  private storeOf({ definition }: Item): Store {
    const { stores } = this
    for (let index = 0; index < stores.length; index++) {
      if (stores[index].definition === definition) return stores[index]
    }
    throw new Error(`The query has no ${definition.name} to write`)
  }

  private visit(visit: Visit): void {
    const { core } = this.matches
    core.passes++
    try {
      // `call` keeps the user's loop out of this try block, where V8 compiles it less well.
      visit.call(undefined, this.columns as never, this)
    } finally {
      core.passes--
    }
  }

  private visitWatched(visit: Visit, watched: Store[]): void {
    const before = watched.map((store) => store.table.columns.map((column) => column.slice()))
    for (const store of watched) store.inPass = true
    try {
      this.visit(visit)
    } finally {
      for (const store of watched) store.inPass = false
      for (const [index, store] of watched.entries()) reportDifferences(store, before[index])
    }
  }
}
