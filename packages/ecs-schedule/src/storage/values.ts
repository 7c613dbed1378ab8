import type { Field } from '../define/definition.ts'
import { Entity } from '../world/entity.ts'

/** Decides what a handle inside a value becomes, or throws to refuse it. */
export interface Gate {
  admit(entity: Entity): Entity
}

type Plain = Record<string, unknown>

const MAX_DEPTH = 500

export function isPlain(value: unknown): value is Plain {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

export function mapValues(object: Plain, map: (value: unknown, key: string) => unknown): Plain {
  // Spread first: an assignment alone would treat a key named __proto__ as the prototype.
  const mapped = { ...object }
  for (const key in mapped) mapped[key] = map(mapped[key], key)
  return Object.getPrototypeOf(object) ? mapped : Object.setPrototypeOf(mapped, null)
}

function refuseWrite(): never {
  throw new TypeError('This value is read-only: change it through set or update')
}

/** `Object.freeze` alone leaves the contents of a Map or a Set open. */
function lock<Collection extends object>(collection: Collection): Collection {
  for (const method of ['add', 'set', 'delete', 'clear']) {
    Object.defineProperty(collection, method, { value: refuseWrite })
  }
  return Object.freeze(collection)
}

function sameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false
  for (let index = 0; index < one.length; index++)
    if (!Object.is(one[index], other[index])) return false
  return true
}

/** For two arrays or two plain objects. The order of keys shows in every loop, so it counts. */
export function sameMembers(one: object, other: object): boolean {
  if (Array.isArray(one)) return sameList(one, other as unknown[])
  for (const key in one) if (!Object.is((one as Plain)[key], (other as Plain)[key])) return false
  return (
    Object.getPrototypeOf(one) === Object.getPrototypeOf(other) &&
    sameList(Object.keys(one), Object.keys(other))
  )
}

/**
 * Returns a deeply frozen equal of `value` that its caller can no longer reach. It shares every
 * part that equals the same part of `previous`, so it is `previous` itself when nothing changed.
 */
export function seal(
  owner: string,
  value: unknown,
  previous: unknown,
  gate: Gate,
  depth = 0,
): unknown {
  if (typeof value !== 'object' || value === null || value === previous) return value
  if (value instanceof Entity) return gate.admit(value)
  if (depth > MAX_DEPTH) throw new TypeError(`${owner} can't hold a cycle`)
  return sealObject(owner, value, previous, gate, depth)
}

function sealObject(
  owner: string,
  value: object,
  previous: unknown,
  gate: Gate,
  depth: number,
): unknown {
  const sealPart = (part: unknown, before: unknown): unknown =>
    seal(owner, part, before, gate, depth + 1)
  let before: object | undefined
  let copy: object
  const kind = Object.getPrototypeOf(value)?.constructor
  if (Array.isArray(value) && kind === Array) {
    const list = Array.isArray(previous) ? previous : undefined
    before = list
    copy = [...value].map((member, at) => sealPart(member, list?.[at]))
  } else if (isPlain(value) && Object.getOwnPropertySymbols(value).length === 0) {
    const record = isPlain(previous) ? previous : undefined
    before = record
    copy = mapValues(value, (member, key) => sealPart(member, record?.[key]))
  } else if (kind === Map || kind === Set) {
    const members = [...(value as Set<unknown>)]
    const old = previous instanceof kind ? [...(previous as Set<unknown>)] : undefined
    if (old && sealPart(members, old) === old) return previous
    // Nothing is shared with `previous` here: that could make two equal keys into one.
    return lock(new kind(sealPart(members, undefined)))
  } else {
    const what = kind === Object ? 'a cursor or symbol keys' : `a ${kind?.name}`
    throw new TypeError(`${owner} can't roll back ${what}: use plain data or an external trait`)
  }
  if (before && sameMembers(copy, before)) return before
  return Object.isFrozen(value) && sameMembers(copy, value) ? value : Object.freeze(copy)
}

/** Returns a deep copy of a sealed value that may be written to. */
export function thaw(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(thaw)
  // Keys and members of collections are looked up by identity, so they stay as they are.
  if (value instanceof Map) return new Map([...value].map(([key, member]) => [key, thaw(member)]))
  if (value instanceof Set) return new Set(value)
  return isPlain(value) ? mapValues(value, thaw) : value
}

export function fieldsOf(owner: string, defaults: object): Field[] {
  if (!isPlain(defaults)) throw new TypeError(`${owner} needs a plain object of defaults`)
  const gate: Gate = {
    admit() {
      throw new TypeError(`${owner} can't have an entity as a default: use null`)
    },
  }
  return Object.entries(defaults).map(([name, initial]) => ({
    name,
    initial: seal(owner, initial, undefined, gate),
  }))
}
