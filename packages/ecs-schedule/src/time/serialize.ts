import type { Trait } from '../define/trait.ts'
import { idsIn } from '../storage/bits.ts'
import { SOURCE, TARGET } from '../storage/edges.ts'
import { byName, type Store } from '../storage/store.ts'
import { findRow, neighbours } from '../world/access.ts'
import type { Core } from '../world/core.ts'
import type { Entity } from '../world/entity.ts'
import { requireRest } from '../world/scope.ts'
import type { World } from '../world/world.ts'
import { createEncoder, type Encode, type Json } from './encoding.ts'

export const FORMAT = 1

export interface SerializedStore {
  name: string
  /** Who has the trait. For a relation, the source of each pair. */
  ids: number[]
  /** For each field, a value for each of `ids`. An object trait has one field, `value`. */
  fields: Record<string, Json[]>
  /** For a relation, the target of each pair. */
  targets?: number[]
  /** For each target with several sources: its id, then theirs in order. */
  orders?: number[][]
}

/** A whole world as plain data, which survives JSON and `postMessage`. */
export interface SerializedWorld {
  format: number
  entities: number[]
  stores: SerializedStore[]
  /** The position of each open reader. */
  readers: { name: string; position: Json }[]
}

function membersOf(store: Store): Entity[] {
  return idsIn(store.bits).map((id) => store.core.handles[id] as Entity)
}

const idOf = (entity: Entity): number => entity.slot

function writeStore(store: Store, encode: Encode): SerializedStore {
  const { name, external } = store.definition
  const pairs = membersOf(store).flatMap((source) =>
    (store.edges ? neighbours(store, source, SOURCE) : [undefined]).map((target) => ({
      source,
      target,
      row: findRow(store, source, target),
    })),
  )
  const columns = external ? [] : store.table.columns
  const written: SerializedStore = {
    name,
    ids: pairs.map(({ source }) => source.slot),
    fields: Object.fromEntries(
      columns.map((column) => [column.name, pairs.map(({ row }) => encode(name, column.get(row)))]),
    ),
  }
  if (store.edges) {
    const targets = pairs.map(({ target }) => target as Entity)
    written.targets = targets.map(idOf)
    written.orders = [...new Set(targets)]
      .map((target) => [target, ...neighbours(store, target, TARGET)].map(idOf))
      .filter((order) => order.length > 2)
  }
  return written
}

/** The same state gives the same data, whatever history led to it. */
export function writeWorld(core: Core, keep: (store: Store) => boolean): SerializedWorld {
  const encode = createEncoder()
  return {
    format: FORMAT,
    entities: membersOf(core.alive).slice(1).map(idOf),
    stores: core.stores
      .filter((store) => store !== core.alive && store.count > 0 && keep(store))
      .sort(byName)
      .map((store) => writeStore(store, encode)),
    readers: [...core.readers]
      .sort(([one], [other]) => (one.name < other.name ? -1 : 1))
      .map(([{ name }, state]) => ({ name, position: encode(name, state.save()) })),
  }
}

/** Throws, naming the trait, on functions, symbols and external traits that aren't in `omit`. */
export function serialize(
  world: World,
  options: { readonly omit?: readonly Trait[] } = {},
): SerializedWorld {
  requireRest(world.core, 'serialise')
  return writeWorld(world.core, ({ definition }) => {
    if (options.omit?.some((trait) => trait.definition === definition)) return false
    if (!definition.external) return true
    throw new TypeError(`Can't serialise ${definition.name}, an external trait: list it in omit`)
  })
}
