import type { Digest } from '../time/hasher.ts'
import type { Entity } from '../world/entity.ts'
import { isEntity, JSON_KEY } from '../world/handle.ts'
import { arrayBehind, readOnly, TYPED_ARRAYS, type TypedArray } from './typed-array.ts'
import { isPlain, mapValues, type Plain, refuseWrite, sameList, sameMembers } from './values.ts'

/** Decides what a handle inside a value becomes, or throws to refuse it. */
export interface HandleMap {
  admit(entity: Entity): Entity
}

/** The trait, relation, event or reader that a value belongs to. */
export interface Owner {
  readonly name: string
  /**
   * Its sealed values that are large and hold no handle, each with its digest once it has been
   * hashed. Any world can hold them as they are, so nothing has to walk them twice.
   */
  readonly shareable?: WeakMap<object, Digest | undefined>
}

/** How many members, at any depth, make a value large. */
export const LARGE = 64
const MAX_DEPTH = 500

/** `Object.freeze` alone leaves the contents of a Map or a Set open. */
function lock<Collection extends object>(collection: Collection): Collection {
  for (const method of ['add', 'set', 'delete', 'clear']) {
    Object.defineProperty(collection, method, { value: refuseWrite })
  }
  return Object.freeze(collection)
}

function hasGetter(value: object): boolean {
  return (
    !Array.isArray(value) &&
    Object.keys(value).some((key) => Object.getOwnPropertyDescriptor(value, key)?.get)
  )
}

function sealedOf(copy: object, given: object, previous: object | undefined): object {
  if (previous && sameMembers(copy, previous)) return previous
  const isSealed = Object.isFrozen(given) && sameMembers(copy, given) && !hasGetter(given)
  return isSealed ? given : Object.freeze(copy)
}

class Sealer {
  private readonly owner: Owner
  private readonly handleMap: HandleMap
  private depth = 0
  private members = 0
  /** Counts handles, and the parts that were skipped and might hold one. */
  private handles = 0

  constructor(owner: Owner, handleMap: HandleMap) {
    this.owner = owner
    this.handleMap = handleMap
  }

  seal(value: unknown, previous: unknown): unknown {
    this.members++
    if (typeof value !== 'object' || value === null) return value
    if (isEntity(value)) {
      this.handles++
      return this.handleMap.admit(value)
    }
    const { shareable, name } = this.owner
    if ((value === previous || !previous) && shareable?.has(value)) {
      this.members += LARGE
      return value
    }
    if (value === previous) {
      this.handles++
      return value
    }
    if (++this.depth > MAX_DEPTH) throw new TypeError(`${name} can't hold a cycle`)
    const { members, handles } = this
    const sealed = this.sealObject(value, previous)
    this.depth--
    if (this.members - members >= LARGE && this.handles === handles && !shareable?.has(sealed)) {
      shareable?.set(sealed, undefined)
    }
    return sealed
  }

  private sealObject(value: object, previous: unknown): object {
    const kind = Object.getPrototypeOf(value)?.constructor
    if (Array.isArray(value) && kind === Array) return this.sealArray(value, previous)
    if (isPlain(value)) return this.sealPlain(value, previous)
    if (kind === Map || kind === Set) return this.sealCollection(value as Set<unknown>, previous)
    if (TYPED_ARRAYS.includes(kind)) return this.sealTypedArray(value as TypedArray, previous)
    return this.refuse(kind === Object ? 'a cursor' : `a ${kind?.name}`)
  }

  private refuse(what: string): never {
    throw new TypeError(
      `${this.owner.name} can't roll back ${what}: use plain data or an external trait`,
    )
  }

  private sealArray(value: readonly unknown[], previous: unknown): object {
    const before = Array.isArray(previous) ? previous : undefined
    const copy = [...value]
    for (let at = 0; at < copy.length; at++) {
      if (typeof copy[at] === 'object') copy[at] = this.seal(copy[at], before?.[at])
      else this.members++
    }
    return sealedOf(copy, value, before)
  }

  private sealPlain(value: Plain, previous: unknown): object {
    if (Object.getOwnPropertySymbols(value).length > 0) this.refuse('symbol keys')
    if (JSON_KEY in value) {
      throw new TypeError(
        `${this.owner.name} was given a handle that went through JSON: look it up with world.entity(id)`,
      )
    }
    const before = isPlain(previous) ? previous : undefined
    const copy = mapValues(value, (member, key) => this.seal(member, before?.[key]))
    return sealedOf(copy, value, before)
  }

  private sealCollection(value: Set<unknown>, previous: unknown): object {
    const kind = value.constructor as SetConstructor
    const members = [...value]
    const old = previous instanceof kind ? [...previous] : undefined
    if (old && this.sealArray(members, old) === old) return previous as object
    // Nothing is shared with `previous` here: that could make two equal keys into one.
    return lock(new kind(this.sealArray(members, undefined) as unknown[]))
  }

  private sealTypedArray(value: TypedArray, previous: unknown): object {
    const sealed = arrayBehind(value)
    const array = sealed ?? value
    const before = arrayBehind(previous)
    this.members += array.length
    if (before?.constructor === array.constructor && sameList(array, before)) {
      return previous as object
    }
    return sealed ? value : readOnly(array.slice())
  }
}

/**
 * Returns a deeply frozen equal of `value` that its caller can no longer reach. It shares every
 * part that equals the same part of `previous`, so it is `previous` itself when nothing changed.
 */
export function seal(
  owner: Owner,
  value: unknown,
  previous: unknown,
  handleMap: HandleMap,
): unknown {
  if (typeof value !== 'object' || value === null || value === previous) return value
  return new Sealer(owner, handleMap).seal(value, previous)
}
