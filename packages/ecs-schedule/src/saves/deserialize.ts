import type { Store } from '../storage/store.ts'
import { changeQuietly, type Positions, refill, takeSnapshot } from '../time/snapshot.ts'
import { addRequired, inheritTemplate } from '../world/add.ts'
import { putLast } from '../world/hierarchy.ts'
import { World, type WorldOptions } from '../world/world.ts'
import { createDecoder } from './encoding.ts'
import { Fitter, guessShape } from './fit.ts'
import { checkSave, type Schema, type SerializedStore, type SerializedWorld } from './format.ts'
import { type Migrate, runMigration, type SavedTraits } from './migrate.ts'
import {
  createEntities,
  type Definitions,
  knownTo,
  loading,
  lookUp,
  putEntry,
  readEntries,
  readPosition,
  type SavedEntry,
} from './read-store.ts'
import { shapeOfDefaults } from './schema.ts'
import { checkVersion } from './serialize.ts'

export interface DeserializeOptions extends WorldOptions {
  /** The traits, relations and readers that the data may name, beyond those the schedule declares. */
  readonly definitions?: Definitions
  /** A world whose contents the save replaces, in place of a new one. Its old handles die. */
  readonly into?: World
  /** The game's present version of its data. By default 0. */
  readonly version?: number
  readonly migrate?: Migrate
}

/** Moves the save's `orders` onto its entries, where they survive whatever a migration does. */
function withOrders(entries: SavedEntry[], { orders = [] }: SerializedStore): SavedEntry[] {
  const places = new Map(
    orders.flatMap(([target, ...sources]) =>
      sources.map((source, at) => [`${source} ${target}`, at]),
    ),
  )
  for (const entry of places.size > 0 ? entries : []) {
    const key = `${entry.entity.id()} ${entry.target?.id()}`
    if (places.has(key)) entry.order = places.get(key)
    places.delete(key)
  }
  if (places.size > 0) throw new TypeError('its "orders" name a pair that is missing')
  return entries
}

function putEntries(
  store: Store,
  entries: readonly SavedEntry[],
  schema: Schema | undefined,
  isMigrated: boolean,
): void {
  const { definition } = store
  const values = entries.map(({ data }) => data)
  const present = shapeOfDefaults(definition)
  const shape = schema?.shape ?? (isMigrated ? present : guessShape(present, values))
  const fitted = new Fitter(definition, shape, isMigrated).fitAll(values)
  for (const [at, entry] of entries.entries()) putEntry(store, { ...entry, data: fitted[at] })
  const ordered = entries.filter(({ order }) => order !== undefined)
  for (const { entity, target } of ordered.sort(
    (one, other) => Number(one.order) - Number(other.order),
  )) {
    if (target) putLast(store, target, [entity])
  }
}

/** Does what `requires` and `autoDestroy` would have done, where the trait has gained them since. */
function applyNewRules(
  store: Store,
  entries: readonly SavedEntry[],
  schema: Schema | undefined,
  isMigrated: boolean,
): void {
  const { requires, relation } = store.definition
  const gained = requires.filter((item) =>
    schema
      ? !schema.requires?.includes(item.definition.name)
      : !isMigrated && !entries.some(({ entity }) => store.core.storeOf(item).isOn(entity)),
  )
  for (const { entity, target } of entries) {
    addRequired(entity, gained)
    if (target && relation?.autoDestroy !== schema?.autoDestroy)
      inheritTemplate(store, entity, target)
  }
}

function load(
  world: World,
  data: SerializedWorld,
  given: Definitions,
  migrate: Migrate | undefined,
): Positions {
  const { core } = world
  const { definitions, readers } = knownTo(world, given)
  createEntities(core, data.entities)
  const decode = createDecoder(core)
  const traits: SavedTraits = Object.create(null)
  for (const saved of data.stores) {
    const { name, schema } = saved
    const isObject = schema
      ? !!schema.object
      : !!definitions.get(name)?.create && 'value' in saved.fields
    traits[name] = loading(name, () =>
      withOrders(readEntries(core, saved, isObject, decode), saved),
    )
  }
  const migrated = migrate && runMigration(core, traits, data.version ?? 0, migrate)

  const schemas = new Map(data.stores.map(({ name, schema }) => [name, schema]))
  for (const step of [putEntries, applyNewRules]) {
    for (const [name, entries] of Object.entries(traits)) {
      loading(name, () => {
        step(
          core.store(lookUp(definitions, name)),
          entries,
          schemas.get(name),
          !!migrated?.has(name),
        )
      })
    }
  }
  return new Map(
    data.readers.map(({ name, position }) =>
      loading(name, () => {
        const reader = lookUp(readers, name)
        return [reader, readPosition(core, reader, position, decode)]
      }),
    ),
  )
}

/**
 * Loads what `serialize` returned. What a trait has gained since gets its default. Any other change
 * that the data doesn't fit throws, and leaves the world in `into` as it was.
 */
export function deserialize(data: SerializedWorld, options: DeserializeOptions = {}): World {
  const { definitions = [], into, schedule, version = 0, migrate } = options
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
    refill(core, () => load(world, data, definitions, from < version ? migrate : undefined)),
  )
  return world
}
