import type { Field } from '../define/definition.ts'
import { Entity } from '../world/entity.ts'

/** Decides what a handle inside a value becomes, or throws to refuse it. */
export interface Gate {
  admit(entity: Entity): Entity
}

type Plain = Record<string, unknown>

const MAX_DEPTH = 500

export function isPlain(value: unknown): value is Plain {
  return (
    typeof value === 'object' &&
    value !== null &&
    [Object.prototype, null].includes(Object.getPrototypeOf(value))
  )
}

export function mapValues(object: Plain, map: (value: unknown, key: string) => unknown): Plain {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))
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

export function sameMembers(one: object, other: object): boolean {
  if (Array.isArray(one)) {
    const list = other as unknown[]
    return one.length === list.length && one.every((member, at) => Object.is(member, list[at]))
  }
  const keys = Object.keys(one)
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && Object.is((one as Plain)[key], (other as Plain)[key]))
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

  const sealPart = (part: unknown, before: unknown): unknown =>
    seal(owner, part, before, gate, depth + 1)
  let before: object | undefined
  let copy: object
  if (Array.isArray(value)) {
    const list = Array.isArray(previous) ? previous : undefined
    before = list
    copy = [...value].map((member, at) => sealPart(member, list?.[at]))
  } else if (isPlain(value)) {
    const record = isPlain(previous) ? previous : undefined
    before = record
    copy = mapValues(value, (member, key) => sealPart(member, record?.[key]))
  } else if (value instanceof Map || value instanceof Set) {
    const Collection = (value instanceof Map ? Map : Set) as new (members: unknown) => object
    const members = previous instanceof Collection ? [...(previous as Set<unknown>)] : undefined
    const sealed = sealPart([...value], members)
    return sealed === members ? previous : lock(new Collection(sealed))
  } else {
    throw new TypeError(
      `${owner} can't roll back a ${value.constructor?.name}: use plain data or an external trait`,
    )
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
