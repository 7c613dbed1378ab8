import { openReader, type ReaderType } from '../readers/reader.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { requireRest } from '../world/scope.ts'
import { clearStore, loadStore, type StoreImage, saveStore } from './image.ts'

type Positions = ReadonlyMap<ReaderType, unknown>

/** A world at one moment, for `restore`. It shares whatever didn't change with other snapshots. */
export class Snapshot {
  /** @internal */
  readonly core: Core
  /** @internal */
  readonly handles: readonly (Entity | undefined)[]
  /** @internal In the order of the world's stores, which is only ever added to. */
  readonly images: readonly StoreImage[]
  /** @internal */
  readonly positions: Positions
  /** Keeps other objects from passing for a snapshot. */
  declare private readonly brand: never

  /** @internal */
  constructor(core: Core) {
    requireRest(core, 'take a snapshot')
    this.core = core
    this.handles = core.handles.slice()
    this.images = core.stores.map(saveStore)
    this.positions = new Map([...core.readers].map(([reader, state]) => [reader, state.save()]))
  }
}

/** Kills the handles that `saved` lacks and revives those that it has. */
function loadHandles(core: Core, saved: readonly (Entity | undefined)[]): void {
  const { handles } = core
  let changed = false
  for (let id = 1; id < handles.length; id++) {
    const present = handles[id]
    const wanted = id < saved.length ? saved[id] : undefined
    if (present === wanted) continue
    changed = true
    handles[id] = wanted
    if (present !== undefined) present.slot = ~id
    if (wanted !== undefined) wanted.slot = id
    else core.markFree(id)
  }
  if (!changed) return
  core.generation++
  for (const store of core.stores) store.version = core.clock
}

function finishRewind(core: Core, positions: Positions | undefined): void {
  if (positions?.size) for (const reader of positions.keys()) openReader(core, reader)
  if (core.readers.size > 0) {
    for (const [reader, state] of core.readers) state.load(positions?.get(reader))
  }
  for (const callback of core.rewinds) callback()
}

export function restore(core: Core, snapshot: Snapshot): void {
  requireRest(core, 'restore')
  if (snapshot.core !== core) throw new TypeError('That is not a snapshot of this world')
  const { stores } = core
  const { images } = snapshot
  core.overflowJournal()
  if (core.alive.image !== images[0]) loadHandles(core, snapshot.handles)
  for (let index = 0; index < stores.length; index++) {
    if (index < images.length) loadStore(stores[index], images[index])
    else clearStore(stores[index])
  }
  finishRewind(core, snapshot.positions)
}

function clear(core: Core): void {
  core.overflowJournal()
  loadHandles(core, [])
  for (const store of core.stores) clearStore(store)
  core.alive.bits[0] = 1
  core.alive.count = 1
}

export function reset(core: Core): void {
  requireRest(core, 'reset')
  clear(core)
  finishRewind(core, undefined)
}

/** Replaces a new world's contents, whatever its plugins put there, with what `fill` does. */
export function refill(core: Core, fill: () => Positions): void {
  clear(core)
  finishRewind(core, fill())
}
