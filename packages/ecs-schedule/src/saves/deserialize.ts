import type { Definition } from '../define/definition.ts'
import { Template } from '../define/template.ts'
import { idsIn } from '../storage/bits.ts'
import { TARGET } from '../storage/edges.ts'
import { seal } from '../storage/seal.ts'
import type { Store } from '../storage/store.ts'
import { changeQuietly, type Positions, refill, takeSnapshot } from '../time/snapshot.ts'
import { neighbours } from '../world/access.ts'
import { addRequired, makeTemplate } from '../world/add.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { reorder } from '../world/hierarchy.ts'
import { World, type WorldOptions } from '../world/world.ts'
import { createDecoder, livingEntity } from './encoding.ts'
import { checkSave, type SerializedStore, type SerializedWorld } from './format.ts'
import {
  createEntities,
  type Definitions,
  knownTo,
  loading,
  lookUp,
  putEntry,
  readEntries,
  type SavedEntry,
} from './read-store.ts'
import { Fitter } from './schema.ts'
import { checkVersion } from './serialize.ts'

/** The entries of each trait and relation in a save, by name. */
export type SavedTraits = Record<string, SavedEntry[]>

export interface DeserializeOptions extends WorldOptions {
  /** The traits, relations and readers that the data may name, beyond those the schedule declares. */
  readonly definitions: Definitions
  /** A world whose contents the save replaces, in place of a new one. Its old handles die. */
  readonly into?: World
  /** The game's present version of its data. By default 0. */
  readonly version?: number
  /** Edits a save of an earlier version, `from`, until it fits the definitions. */
  readonly migrate?: (traits: SavedTraits, from: number) => void
}

function loadOrders(store: Store, saved: SerializedStore | undefined, isMigrated: boolean): void {
  for (const ids of (store.edges && saved?.orders) || []) {
    const [target, ...sources] = ids.map((id) => livingEntity(store.core, id))
    // A migration may have dropped some pairs, and added others.
    const present = new Set(neighbours(store, target, TARGET))
    const order = isMigrated
      ? new Set([...sources.filter((each) => present.has(each)), ...present])
      : sources
    reorder(store, target, TARGET, [...order])
  }
}

/** Adds what the traits have come to require since they were saved. */
function addNewlyRequired(
  definition: Definition,
  saved: SerializedStore | undefined,
  entries: readonly SavedEntry[],
): void {
  const before = saved?.schema?.requires ?? []
  const gained = definition.requires.filter((item) => !before.includes(item.definition.name))
  for (const { entity } of entries) addRequired(entity, gained)
}

/** In format 1, the dependents of a template were not templates. */
function markDependentsOfTemplates(core: Core): void {
  for (const id of idsIn(core.storeOf(Template).bits)) makeTemplate(core.handles[id] as Entity)
}

function load(
  world: World,
  data: SerializedWorld,
  options: DeserializeOptions,
  isOlder: boolean,
): Positions {
  const { core } = world
  const { definitions, readers } = knownTo(world, options.definitions ?? [])
  createEntities(core, data.entities)
  const decode = createDecoder(core)
  const traits: SavedTraits = Object.create(null)
  // By list as well as by name, so that a trait that a migration renames is still known.
  const origins = new Map<unknown, SerializedStore>()
  for (const saved of data.stores) {
    const { name, schema } = saved
    const isObject = schema
      ? !!schema.object
      : !!definitions.get(name)?.create && 'value' in saved.fields
    traits[name] = loading(name, () => readEntries(core, saved, isObject, decode))
    origins.set(name, saved).set(traits[name], saved)
  }
  if (isOlder) options.migrate?.(traits, data.version ?? 0)

  const loaded = Object.entries(traits).map(([name, entries]) =>
    loading(name, () => {
      const store = core.store(lookUp(definitions, name))
      const saved = origins.get(entries) ?? origins.get(name)
      const fitter = new Fitter(
        store.definition,
        saved?.schema,
        entries.map((entry) => entry.data),
        isOlder,
      )
      for (const entry of entries)
        putEntry(store, { ...entry, data: fitter.fit(entry.data) as never })
      loadOrders(store, saved, isOlder)
      return [store.definition, saved, entries] as const
    }),
  )
  for (const each of loaded) addNewlyRequired(...each)
  if (data.format === 1) markDependentsOfTemplates(core)
  // No observer hears of a load.
  core.notices.length = 0
  return new Map(
    data.readers.map(({ name, position }) =>
      loading(name, () => {
        const reader = lookUp(readers, name)
        return [reader, reader.fromData(core, seal(reader, decode(position), undefined, core))]
      }),
    ),
  )
}

/**
 * Loads what `serialize` returned. What a trait has gained since gets its default. Any other change
 * that the data doesn't fit throws, and leaves the world in `into` as it was.
 */
export function deserialize(data: SerializedWorld, options: DeserializeOptions): World {
  const { into, schedule, version = 0, migrate } = options
  checkVersion(version)
  checkSave(data)
  const from = data.version ?? 0
  if (from > version || (from < version && !migrate)) {
    const remedy = from > version ? 'it is from a newer version' : 'give a migrate function'
    throw new TypeError(`Can't load a save of version ${from} as version ${version}: ${remedy}`)
  }
  if (into && schedule && schedule !== into.schedule) {
    throw new TypeError('The world in `into` keeps its own schedule')
  }
  const world = into ?? new World(schedule)
  const { core } = world
  changeQuietly(core, into && takeSnapshot(core, 'load'), () =>
    refill(core, () => load(world, data, options, from < version)),
  )
  return world
}
