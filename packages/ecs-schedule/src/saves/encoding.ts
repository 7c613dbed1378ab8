import { arrayBehind, TYPED_ARRAYS } from '../storage/typed-array.ts'
import { describe, isPlain, mapValues } from '../storage/values.ts'
import type { Snapshot } from '../time/snapshot.ts'
import { isAliveIn } from '../time/states.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'
import { isId, type Json } from './format.ts'

// Whatever JSON lacks becomes an array that starts with its kind, and so do arrays themselves.
type Tagged = [kind: string, ...parts: Json[]]

export type Encode = (owner: string, value: unknown) => Json
export type Decode = (json: Json) => unknown

/** `known` lists the dead handles that whoever decodes will have too. */
export function createEncoder(snapshot: Snapshot, known: readonly Entity[] = []): Encode {
  const knownAt = new Map(known.map((entity, at) => [entity, at]))
  const dead = new Map<Entity, number>()
  const encodeHandle = (entity: Entity): Tagged => {
    if (isAliveIn(snapshot, entity)) return ['entity', entity.id()]
    if (knownAt.has(entity)) return ['known', knownAt.get(entity) as number]
    // Several dead entities may have had one id, and must stay distinct.
    if (!dead.has(entity)) dead.set(entity, dead.size)
    return ['dead', entity.id(), dead.get(entity) as number]
  }
  return function encode(owner, value): Json {
    if (value === undefined) return ['undefined']
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
    if (Object.is(value, -0)) return ['number', '-0']
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', `${value}`]
    if (typeof value === 'bigint') return ['bigint', `${value}`]
    if (value instanceof Entity) return encodeHandle(value)
    const tagged = (kind: string, members: Iterable<unknown>): Tagged => [
      kind,
      ...Array.from(members, (member) => encode(owner, member)),
    ]
    if (Array.isArray(value)) return tagged('array', value)
    if (value instanceof Map) return tagged('map', value)
    if (value instanceof Set) return tagged('set', value)
    if (isPlain(value)) {
      if (!Object.getPrototypeOf(value)) return ['bare', encode(owner, { ...value })]
      return mapValues(value, (member) => encode(owner, member)) as Json
    }
    const typed = arrayBehind(value)
    if (typed) return tagged(typed.constructor.name, typed)
    throw new TypeError(`Can't serialise ${owner}: it holds a ${typeof value}`)
  }
}

const UNWRITABLE_NUMBER = /^(-0|NaN|-?Infinity)$/

export function livingEntity(core: Core, id: number): Entity {
  const entity = core.handles[id]
  if (entity === undefined)
    throw new TypeError(`it holdsReferences to entity ${id}, which is missing`)
  return entity
}

function decodeTypedArray(kind: unknown, members: readonly unknown[]): unknown {
  const typed = TYPED_ARRAYS.find(({ name }) => name === kind)
  const type = typed?.name.startsWith('Big') ? 'bigint' : 'number'
  if (!typed || members.some((member) => typeof member !== type)) return undefined
  const array = new typed(members as never)
  return members.every((member, at) => Object.is(member, array[at])) ? array : undefined
}

export function createDecoder(core: Core, known: readonly Entity[] = []): Decode {
  const dead = new Map<string, Entity>()
  const deadEntity = (id: number, number: Json): Entity | undefined => {
    const key = `${id} ${number}`
    if (!dead.has(key)) dead.set(key, new Entity(core, ~id))
    return dead.get(key)
  }
  /** Undefined if the parts don't fit the kind. */
  const decodeTagged = ([kind, ...parts]: Tagged): unknown => {
    const [first, second] = parts
    const text = typeof first === 'string' ? first : ''
    if (kind === 'number') return UNWRITABLE_NUMBER.test(text) ? Number(text) : undefined
    if (kind === 'bigint') return /^-?\d+$/.test(text) ? BigInt(text) : undefined
    if (kind === 'entity') return isId(first) ? livingEntity(core, first) : undefined
    if (kind === 'known') return isId(first) ? known[first] : undefined
    if (kind === 'dead') return isId(first) && isId(second) ? deadEntity(first, second) : undefined
    const members = parts.map(decode)
    if (kind === 'bare') return isPlain(first) ? Object.setPrototypeOf(members[0], null) : undefined
    if (kind === 'array') return members
    if (kind === 'set') return new Set(members)
    if (kind !== 'map') return decodeTypedArray(kind, members)
    const arePairs = members.every((member) => Array.isArray(member) && member.length === 2)
    return arePairs ? new Map(members as [unknown, unknown][]) : undefined
  }
  function decode(json: Json): unknown {
    if (isPlain(json)) return mapValues(json, (member) => decode(member as Json))
    if (!Array.isArray(json)) return json
    if (json[0] === 'undefined') return undefined
    const value = decodeTagged(json as Tagged)
    if (value === undefined)
      throw new TypeError(`it holds a damaged value of kind ${describe(json[0])}`)
    return value
  }
  return decode
}
