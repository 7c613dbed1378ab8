import { describe, isPlain, type Plain } from '../storage/values.ts'
import { ENTITY_LIMIT } from '../world/core.ts'

export const FORMAT = 2

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

/** The kind of a default value, with the shape that its members share, or the shape of each key. */
export type Shape = string | [kind: string, members: Shape] | { [key: string]: Shape }

/** How a trait was defined when it was saved, so that a load can tell what has changed since. */
export interface Schema {
  /** The shape of its defaults. */
  shape: Shape
  /** Set for an object trait. */
  object?: true
  requires?: string[]
  autoDestroy?: string
}

export interface SerializedStore {
  name: string
  /** Who has the trait. For a relation, the source of each pair. */
  ids: number[]
  /** For each field, a value for each of `ids`. An object trait has one field, `value`. */
  fields: Record<string, Json[]>
  /** For a relation, the target of each pair. */
  targets?: number[]
  /** For each target whose sources are not in the order listed: its id, then theirs in order. */
  orders?: number[][]
  /** Missing in format 1, and in a delta. */
  schema?: Schema
  /** In a delta, who loses the trait, or all their pairs, before `ids` get theirs. */
  cleared?: number[]
}

/** A whole world as plain data, which survives JSON and `postMessage`. */
export interface SerializedWorld {
  format: number
  /** The game's own version of its data. Missing in format 1, which counts as 0. */
  version?: number
  entities: number[]
  stores: SerializedStore[]
  /** The position of each open reader. */
  readers: { name: string; position: Json }[]
}

/** What turns one state into another, as plain data. */
export interface WorldDelta {
  format: number
  /** The hash of the state that it applies to, and of the result. */
  from: string
  to: string
  /** An id is in both lists if it has passed to another entity. */
  destroyed: number[]
  spawned: number[]
  stores: SerializedStore[]
  /** The pending events of each event reader. */
  readers: SerializedWorld['readers']
}

export function isId(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= ENTITY_LIMIT
}

type Check = (value: unknown) => boolean

const isString: Check = (value) => typeof value === 'string'
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check)
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value)
const isIdList = listOf(isId)
const isNamed: Check = (value) => isPlain(value) && isString(value.name)
const isShape: Check = (value) =>
  isString(value) ||
  (Array.isArray(value) && isString(value[0]) && isShape(value[1])) ||
  (isPlain(value) && Object.values(value).every(isShape))

function checkKeys(what: string, data: Plain, checks: Record<string, Check>): void {
  for (const [key, check] of Object.entries(checks)) {
    if (!check(data[key])) throw new TypeError(`Can't load ${what}: its "${key}" is damaged`)
  }
}

function checkStore(store: Plain): void {
  const isColumn: Check = (cells) =>
    Array.isArray(cells) && cells.length === (store.ids as []).length
  checkKeys(store.name as string, store, {
    ids: isIdList,
    fields: (fields) => isPlain(fields) && Object.values(fields).every(isColumn),
    targets: optional((targets) => isIdList(targets) && isColumn(targets)),
    orders: optional(listOf((order) => isIdList(order) && (order as []).length > 0)),
    cleared: optional(isIdList),
    schema: optional(
      (schema) =>
        isPlain(schema) && isShape(schema.shape) && optional(listOf(isString))(schema.requires),
    ),
  })
}

function checkDocument(what: string, data: unknown, checks: Record<string, Check>): void {
  if (!isPlain(data) || !Number.isInteger(data.format) || (data.format as number) < 1) {
    throw new TypeError(`Can't load ${describe(data)}: it is not a ${what}`)
  }
  if ((data.format as number) > FORMAT) {
    throw new TypeError(`That ${what} is of format ${data.format}, and needs a newer ecs-schedule`)
  }
  const hasNoRepeats: Check = (list) =>
    new Set((list as Plain[]).map(({ name }) => name)).size === (list as []).length
  checkKeys(`the ${what}`, data, {
    ...checks,
    readers: listOf(isNamed),
    stores: (stores) => listOf(isNamed)(stores) && hasNoRepeats(stores),
  })
  for (const store of data.stores as Plain[]) checkStore(store)
}

export function checkSave(data: SerializedWorld): void {
  checkDocument('serialised world', data, {
    version: optional(Number.isInteger),
    entities: isIdList,
  })
}

export function checkDelta(data: WorldDelta): void {
  checkDocument('delta', data, {
    from: isString,
    to: isString,
    destroyed: isIdList,
    spawned: isIdList,
  })
}
