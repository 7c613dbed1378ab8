import type { Definition } from '../define/definition.ts'
import type { AnyRelation } from '../define/relation.ts'
import { Template, type Trait } from '../define/trait.ts'
import type { ReaderType } from '../readers/reader.ts'
import { TARGET } from '../storage/edges.ts'
import { keepingUndefined } from '../storage/table.ts'
import { mapValues, seal } from '../storage/values.ts'
import { addOne } from '../world/add.ts'
import { type Core, ENTITY_LIMIT } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { reorder } from '../world/hierarchy.ts'
import { createEntity } from '../world/spawn.ts'
import { World, type WorldOptions } from '../world/world.ts'
import { createDecoder, type Decode, type Json } from './encoding.ts'
import { FORMAT, type SerializedStore, type SerializedWorld } from './serialize.ts'
import { refill } from './snapshot.ts'

export interface DeserializeOptions extends WorldOptions {
  /** The traits, relations and readers that the data may name, beyond those the schedule declares. */
  readonly definitions: readonly (Trait | AnyRelation | ReaderType)[]
}

function readStore(
  core: Core,
  definition: Definition,
  saved: SerializedStore,
  decode: Decode,
): void {
  const entity = (id: number): Entity => decode(['entity', id]) as Entity
  const store = core.store(definition)
  if (!definition.relation !== !saved.targets) throw new TypeError('it is of another kind')
  for (const [index, id] of saved.ids.entries()) {
    const record = mapValues(saved.fields, (cells) => {
      if (index >= (cells as Json[]).length) throw new TypeError('a field is cut short')
      return decode((cells as Json[])[index])
    })
    for (const name in record) store.table.column(name)
    const target = saved.targets && entity(saved.targets[index])
    addOne(store, entity(id), {
      definition,
      target,
      data: definition.create ? record.value : keepingUndefined(record),
    })
  }
  for (const [target, ...sources] of saved.orders ?? []) {
    reorder(store, entity(target), TARGET, sources.map(entity))
  }
}

function loading<Found>(
  name: string,
  known: Map<string, Found>,
  load: (found: Found) => void,
): void {
  const found = known.get(name)
  try {
    if (found === undefined) throw new TypeError('it is not among the definitions')
    load(found)
  } catch (cause) {
    throw new TypeError(`Can't load ${name}: ${(cause as Error).message}`, { cause })
  }
}

/** Makes a new world from what `serialize` returned. Fields that the data lacks get defaults. */
export function deserialize(data: SerializedWorld, options: DeserializeOptions): World {
  if (
    ![data?.entities, data?.stores, data?.readers].every(Array.isArray) ||
    data.format !== FORMAT
  ) {
    throw new TypeError(`That is not a serialised world of format ${FORMAT}`)
  }
  const definitions = new Map<string, Definition>()
  const readers = new Map<string, ReaderType>()
  for (const given of [Template, ...(options.schedule?.declared ?? []), ...options.definitions]) {
    if ('definition' in given) definitions.set(given.definition.name, given.definition)
    else readers.set(given.name, given)
  }

  const world = new World(options.schedule)
  const { core } = world
  refill(core, () => {
    for (const id of data.entities) {
      if (!Number.isInteger(id) || id < 1 || id > ENTITY_LIMIT || core.handles[id]) {
        throw new TypeError(`Can't load an entity with id ${id}`)
      }
      core.reserve(id + 1)
      createEntity(core, id)
    }
    const decode = createDecoder(core)
    for (const saved of data.stores) {
      loading(saved.name, definitions, (found) => readStore(core, found, saved, decode))
    }
    // The plugins' observers hear nothing of a load.
    core.notices.length = 0
    const positions = new Map<ReaderType, unknown>()
    for (const { name, position } of data.readers) {
      loading(name, readers, (reader) => {
        positions.set(reader, seal(name, decode(position), undefined, core))
      })
    }
    return positions
  })
  return world
}
