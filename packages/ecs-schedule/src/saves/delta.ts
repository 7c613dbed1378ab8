import type { Definition } from '../define/definition.ts'
import type { Store } from '../storage/store.ts'
import { handleIn } from '../time/handles.ts'
import { deadHandlesIn, digestOf, hashWorld } from '../time/hash.ts'
import { Hasher } from '../time/hasher.ts'
import { EMPTY_IMAGE } from '../time/image.ts'
import { ascending, ImageReader } from '../time/image-reader.ts'
import { eraseEntries } from '../time/quiet-writes.ts'
import { changeQuietly, type Snapshot, takeSnapshot } from '../time/snapshot.ts'
import { imagesByStore, snapshotOf } from '../time/states.ts'
import { addRequired } from '../world/add.ts'
import { wipe } from '../world/destroy.ts'
import type { Entity } from '../world/entity.ts'
import { orderSources } from '../world/hierarchy.ts'
import type { World } from '../world/world.ts'
import { createDecoder, createEncoder, type Decode, livingEntity } from './encoding.ts'
import { checkDelta, FORMAT, type SerializedStore, type WorldDelta } from './format.ts'
import {
  createEntities,
  type Definitions,
  knownTo,
  loading,
  lookUp,
  putEntry,
  readEntries,
  readPosition,
} from './read-store.ts'
import { writeStore } from './write-store.ts'

/** The ids whose data holds one of the handles. */
function holdersOf(
  definition: Definition,
  contents: ImageReader,
  handles: ReadonlySet<unknown>,
): number[] {
  if (handles.size === 0 || contents.image === EMPTY_IMAGE) return []
  const hasher = new Hasher()
  const isWanted = (entity: Entity): boolean => handles.has(entity)
  if (!digestOf(hasher, definition, contents.image).references.some(isWanted)) return []
  return contents.ids().filter((id) => {
    for (const { cells } of contents.entriesOf(id))
      for (const cell of cells) hasher.addValue(definition, cell)
    return hasher.finish().references.some(isWanted)
  })
}

/** The handles that both sides have and that are dead after a delta. Each must stay one handle. */
function knownHandles(before: Snapshot, destroyed: readonly number[]): Entity[] {
  return [
    ...destroyed.map((id) => handleIn(before.images[0], id) as Entity),
    ...deadHandlesIn(before),
  ]
}

/** What turns one state of a world into another, earlier or later. */
export function diffWorld(from: World | Snapshot, to: World | Snapshot): WorldDelta {
  const [before, after] = [snapshotOf(from, 'diff'), snapshotOf(to, 'diff')]
  if (before.core !== after.core) throw new TypeError('A delta is between two states of one world')
  const [wasAlive, isAlive] = [new ImageReader(before.images[0]), new ImageReader(after.images[0])]
  const replaced = wasAlive.differences(isAlive)
  const spawned = replaced.filter((id) => isAlive.has(id))
  const newHandles = new Set(spawned.map((id) => handleIn(isAlive.image, id)))
  const isReplaced = new Set(replaced)
  const destroyed = replaced.filter((id) => wasAlive.has(id))
  const encode = createEncoder(after, knownHandles(before, destroyed))

  const stores = imagesByStore(before, after).flatMap(([{ definition }, oldImage, newImage]) => {
    if (definition.local || (oldImage === newImage && spawned.length === 0)) return []
    const [old, now] = [new ImageReader(oldImage), new ImageReader(newImage)]
    // Data can be the same as before, and yet belong to or refer to an entity that the other side lacks.
    const changed = new Set([
      ...old.differences(now).filter((id) => !isReplaced.has(id)),
      ...spawned.filter((id) => now.has(id)),
      ...spawned.flatMap((id) => now.sourcesOf(id)),
      ...holdersOf(definition, now, newHandles),
    ])
    const ids = [...changed].sort(ascending)
    const written = writeStore(definition, now, ids, encode, (target) =>
      old
        .sourcesOf(target)
        .filter((id) => !changed.has(id) && !isReplaced.has(id) && !isReplaced.has(target)),
    )
    const cleared = ids.filter((id) => !now.has(id))
    return ids.length > 0 || written.orders?.length ? { ...written, cleared } : []
  })
  return {
    format: FORMAT,
    from: hashWorld(before),
    to: hashWorld(after),
    destroyed,
    spawned,
    stores,
    readers: [
      ...new Set([before, after].flatMap(({ positions }) => [...(positions?.keys() ?? [])])),
    ]
      .filter(({ kind }) => kind === 'events')
      .map((reader) => ({
        name: reader.name,
        position: encode(reader.name, after.positions?.get(reader)),
      })),
  }
}

function applyStore(store: Store, saved: SerializedStore, decode: Decode): void {
  const { core, definition } = store
  const entries = readEntries(core, saved, !!definition.create, decode)
  const gaining = entries.filter(({ entity }) => !store.isOn(entity))
  for (const id of [...(saved.cleared ?? []), ...saved.ids])
    eraseEntries(store, livingEntity(core, id).slot)
  for (const entry of entries) putEntry(store, entry)
  for (const ids of saved.orders ?? []) {
    const [target, ...sources] = ids.map((id) => livingEntity(core, id))
    orderSources(store, target, sources)
  }
  // The delta brings the shared traits that this one requires, and never the local ones.
  for (const { entity } of gaining) addRequired(entity, definition.requires, ({ local }) => local)
}

/**
 * Takes a world in the delta's first state to its second, with the same ids. Local traits and the
 * handles of surviving entities stay. No observer fires. If it throws, the world is as it was.
 */
export function applyDelta(
  world: World,
  delta: WorldDelta,
  options: { readonly definitions?: Definitions } = {},
): void {
  checkDelta(delta)
  const { core } = world
  const before = takeSnapshot(core, 'apply a delta')
  const hash = hashWorld(before)
  if (hash !== delta.from)
    throw new Error(`The delta starts from state ${delta.from}, and the world is in ${hash}`)
  const { definitions, readers } = knownTo(world, options.definitions ?? [])
  changeQuietly(core, before, () => {
    loading('the delta', () => {
      if (delta.destroyed.includes(0)) throw new TypeError('it destroys the world')
      for (const id of delta.destroyed) wipe(livingEntity(core, id))
    })
    createEntities(core, delta.spawned)
    const decode = createDecoder(core, knownHandles(before, delta.destroyed))
    for (const saved of delta.stores) {
      loading(saved.name, () =>
        applyStore(core.store(lookUp(definitions, saved.name)), saved, decode),
      )
    }
    for (const { name, position } of delta.readers) {
      const reader = readers.get(name)
      if (reader?.kind !== 'events') continue
      loading(name, () =>
        core.readers.get(reader)?.load(readPosition(core, reader, position, decode)),
      )
    }
    if (hashWorld(world) !== delta.to) {
      throw new Error('The delta led to the wrong state: it is damaged, or the definitions differ')
    }
  })
}
