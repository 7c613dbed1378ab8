import type { Definition } from '../define/definition.ts'
import type { AnyRelation } from '../define/relation.ts'
import { Template } from '../define/template.ts'
import type { Trait } from '../define/trait.ts'
import type { ReaderType } from '../readers/reader.ts'
import { seal } from '../storage/seal.ts'
import type { Store } from '../storage/store.ts'
import { keepingUndefined } from '../storage/table.ts'
import { describe, isPlain, mapValues } from '../storage/values.ts'
import { insertEntry } from '../time/quiet-writes.ts'
import { findRow } from '../world/access.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { createEntity } from '../world/spawn.ts'
import type { World } from '../world/world.ts'
import { type Decode, livingEntity } from './encoding.ts'
import type { Json, SerializedStore } from './format.ts'

export type Definitions = readonly (Trait | AnyRelation | ReaderType)[]

/** One entity's trait or pair, as a migration sees it. */
export interface SavedEntry {
  entity: Entity
  target?: Entity
  /** The fields of a record or a pair, or the value of an object trait. */
  // biome-ignore lint/suspicious/noExplicitAny: its type is that of definitions that no longer exist
  data: any
  /** A pair's place among its target's sources. Without it, pairs go in the order listed. */
  order?: number
}

/** What data may name: what is given, what the schedule declares, and what the world has met. */
export function knownTo(
  world: World,
  given: Definitions,
): { definitions: Map<string, Definition>; readers: Map<string, ReaderType> } {
  const { core, schedule } = world
  const all = [
    ...core.stores.slice(1),
    ...core.readers.keys(),
    Template,
    ...(schedule?.declared ?? []),
    ...given,
  ]
  const definitions = new Map<string, Definition>()
  const readers = new Map<string, ReaderType>()
  for (const each of all) {
    if (Object(each) !== each) throw new TypeError(`The definitions hold ${describe(each)}`)
    if ('definition' in each) definitions.set(each.definition.name, each.definition)
    else readers.set(each.name, each)
  }
  return { definitions, readers }
}

/** Puts the name of what was being loaded before any error. */
export function loading<Result>(name: string, load: () => Result): Result {
  try {
    return load()
  } catch (cause) {
    throw new TypeError(`Can't load ${name}: ${(cause as Error).message}`, { cause })
  }
}

export function lookUp<Found>(known: ReadonlyMap<string, Found>, name: string): Found {
  const found = known.get(name)
  if (found === undefined) throw new TypeError('it is not among the definitions')
  return found
}

export function createEntities(core: Core, ids: readonly number[]): void {
  for (const id of ids) {
    if (core.handles[id]) throw new TypeError(`Can't load a second entity with id ${id}`)
    core.reserve(id + 1)
    createEntity(core, id)
  }
}

export function readEntries(
  core: Core,
  { ids, fields, targets }: SerializedStore,
  isObject: boolean,
  decode: Decode,
): SavedEntry[] {
  const names = Object.keys(fields)
  if (isObject && names.join() !== 'value')
    throw new TypeError('it is an object, and was saved as another kind')
  return ids.map((id, index) => {
    const record = mapValues(fields, (cells) => decode((cells as Json[])[index]))
    return {
      entity: livingEntity(core, id),
      ...(targets && { target: livingEntity(core, targets[index]) }),
      data: isObject ? record.value : record,
    }
  })
}

export function readPosition(
  core: Core,
  reader: ReaderType,
  position: Json,
  decode: Decode,
): unknown {
  return reader.fromData(core, seal(reader, decode(position), undefined, core))
}

export function putEntry(store: Store, { entity, target, data }: SavedEntry): void {
  const { core, table, definition } = store
  const { relation, create, external, fields } = definition
  if (external) throw new TypeError('it is external')
  if (!relation !== !target)
    throw new TypeError(relation ? 'it was saved as a trait' : 'it was saved as a relation')
  for (const end of [entity, target ?? entity]) {
    if (!core.admit(end).isAlive()) throw new TypeError(`${end} is dead`)
  }
  if (findRow(store, entity, target) >= 0) throw new TypeError(`${entity} has it twice`)
  if (relation?.exclusive && store.isOn(entity)) {
    throw new TypeError(`it is exclusive, and ${entity} has several pairs`)
  }
  if (!create && !isPlain(data)) throw new TypeError(`the data of ${entity} is ${describe(data)}`)
  for (const { name, allowed } of fields) {
    if (allowed && name in data && !allowed.includes(data[name])) {
      throw new TypeError(`it has no value ${describe(data[name])}`)
    }
  }
  insertEntry(store, entity, target, (row) =>
    table.fill(entity, row, create ? data : keepingUndefined(data)),
  )
}
