import { openReader, type ReaderType } from '../readers/reader.ts'
import { TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from '../world/core.ts'
import { abort, enter, leave, requireIdle } from '../world/scope.ts'
import { loadHandles, noHandles, saveHandles } from './handles.ts'
import { EMPTY_IMAGE, loadStore, type StoreImage, saveStore } from './image.ts'
import { ImageReader } from './image-reader.ts'
import { loadForReplaced } from './local.ts'

export type Positions = ReadonlyMap<ReaderType, unknown>

export interface RestoreOptions {
  /** Entities that live through the restore keep their local traits as they are now. */
  readonly keepLocal?: boolean
}

/** A world at one moment. It shares whatever didn't change with the snapshot before it. */
export class Snapshot {
  /** @internal */
  readonly core: Core
  /** @internal In the order of the world's stores, which is only ever added to. */
  readonly images: readonly StoreImage[]
  /** @internal */
  readonly positions: Positions | undefined
  /** Keeps other objects from passing for a snapshot. */
  declare private readonly brand: never

  /** @internal */
  constructor(core: Core, images: readonly StoreImage[], positions: Positions | undefined) {
    this.core = core
    this.images = images
    this.positions = positions
  }
}

export function imageOf(store: Store): StoreImage {
  return store === store.core.alive ? saveHandles(store.core) : saveStore(store)
}

export function positionsOf({ readers }: Core): Positions | undefined {
  if (readers.size === 0) return undefined
  const rewinding = [...readers].filter(([reader]) => reader.kind !== 'follower')
  return new Map(rewinding.map(([reader, state]) => [reader, state.save()]))
}

export function takeSnapshot(core: Core, action: string): Snapshot {
  requireIdle(core, action)
  return new Snapshot(core, core.stores.map(imageOf), positionsOf(core))
}

/** Tells the change listeners who differs between two images, and who is or points at another entity now. */
function report(store: Store, before: StoreImage, replaced: readonly number[]): void {
  const { changeListeners = [], edges, image } = store
  const ids = before === image ? [] : new ImageReader(before).differences(new ImageReader(image))
  for (const id of replaced) {
    if (store.has(id)) ids.push(id)
    for (const source of edges?.idsAcross(id, TARGET) ?? []) ids.push(source)
  }
  for (const listener of changeListeners) for (const id of ids) listener(id)
}

function loadImages(core: Core, images: readonly StoreImage[], keepLocal: boolean): void {
  const { stores, alive } = core
  core.overflowJournal()
  const replaced = loadHandles(core, images[0])
  for (const listener of alive.changeListeners ?? []) for (const id of replaced) listener(id)
  for (let index = 1; index < stores.length; index++) {
    const store = stores[index]
    const image = index < images.length ? images[index] : EMPTY_IMAGE
    if (keepLocal && store.definition.survivesKeepLocal) {
      loadForReplaced(store, image, replaced)
    } else if (store.changeListeners === undefined) {
      loadStore(store, image)
    } else {
      const before = saveStore(store)
      loadStore(store, image)
      report(store, before, replaced)
    }
  }
}

/** Readers that have gone back must still learn of the changes to local traits that have not. */
function reportKept({ core, images }: Snapshot): void {
  for (const [index, store] of core.stores.entries()) {
    if (!store.definition.survivesKeepLocal || store.changeListeners === undefined) continue
    saveStore(store)
    report(store, images[index] ?? EMPTY_IMAGE, [])
  }
}

function loadPositions(core: Core, positions: Positions | undefined): void {
  if (positions) for (const reader of positions.keys()) openReader(core, reader)
  if (core.readers.size === 0) return
  for (const [reader, state] of core.readers)
    if (reader.kind !== 'follower') state.load(positions?.get(reader))
}

/** Ends a change that no observer has heard of. React hears of it now, with the world whole. */
function finish(core: Core, mark: number): void {
  for (const callback of core.restoreCallbacks) {
    try {
      callback()
    } catch (error) {
      core.errors.push(error)
    }
  }
  leave(core, mark)
}

export function restore(core: Core, snapshot: Snapshot, keepLocal: boolean): void {
  requireIdle(core, 'restore')
  if (!(snapshot instanceof Snapshot) || snapshot.core !== core) {
    throw new TypeError('That is not a snapshot of this world')
  }
  const mark = enter(core)
  loadImages(core, snapshot.images, keepLocal)
  loadPositions(core, snapshot.positions)
  if (keepLocal && snapshot.positions?.size) reportKept(snapshot)
  finish(core, mark)
}

export function reset(core: Core): void {
  requireIdle(core, 'reset')
  restore(core, new Snapshot(core, [noHandles(core)], undefined), false)
}

/** Replaces a world's contents, whatever its plugins put there, with what `fill` does. */
export function refill(core: Core, fill: () => Positions | undefined): void {
  loadImages(core, [noHandles(core)], false)
  loadPositions(core, fill())
}

/** Makes a change that no observer hears of. If it throws, the world goes back to `fallback`. */
export function changeQuietly(
  core: Core,
  fallback: Snapshot | undefined,
  change: () => void,
): void {
  const mark = enter(core)
  try {
    change()
    core.notices.length = mark
  } catch (error) {
    core.notices.length = mark
    if (fallback) {
      loadImages(core, fallback.images, false)
      loadPositions(core, fallback.positions)
    }
    abort(core, mark, error)
  }
  finish(core, mark)
}
