import { isPlain, mapValues } from '../storage/values.ts'
import type { Core } from '../world/core.ts'
import { Entity } from '../world/entity.ts'

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

// Whatever JSON lacks becomes an array that starts with its kind, and so do arrays themselves.
type Tagged = [kind: string, ...parts: Json[]]

export type Encode = (owner: string, value: unknown) => Json
export type Decode = (json: Json) => unknown

export function createEncoder(): Encode {
  const dead = new Map<Entity, number>()
  return function encode(owner, value): Json {
    const all = (members: Iterable<unknown>): Json[] =>
      Array.from(members, (member) => encode(owner, member))
    if (value === undefined) return ['undefined']
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value
    if (Object.is(value, -0)) return ['number', '-0']
    if (typeof value === 'number') return Number.isFinite(value) ? value : ['number', `${value}`]
    if (typeof value === 'bigint') return ['bigint', `${value}`]
    if (value instanceof Entity) {
      if (value.isAlive()) return ['entity', value.id()]
      // Several dead entities may have had one id, and must stay distinct.
      if (!dead.has(value)) dead.set(value, dead.size)
      return ['dead', value.id(), dead.get(value) as number]
    }
    if (Array.isArray(value)) return ['array', ...all(value)]
    if (value instanceof Map) return ['map', ...all(value)]
    if (value instanceof Set) return ['set', ...all(value)]
    if (isPlain(value)) {
      if (!Object.getPrototypeOf(value)) return ['bare', encode(owner, { ...value })]
      return mapValues(value, (member) => encode(owner, member)) as Json
    }
    throw new TypeError(`Can't serialise ${owner}: it holds a ${typeof value}`)
  }
}

export function createDecoder(core: Core): Decode {
  const dead = new Map<Json, Entity>()
  return function decode(json): unknown {
    if (isPlain(json)) return mapValues(json, (member) => decode(member as Json))
    if (!Array.isArray(json)) return json
    const [kind, ...parts] = json as Tagged
    const [first, second] = parts
    if (kind === 'undefined') return undefined
    if (kind === 'number') return Number(first)
    if (kind === 'bigint') return BigInt(first as string)
    if (kind === 'bare') return Object.setPrototypeOf(decode(first), null)
    if (kind === 'array') return parts.map(decode)
    if (kind === 'map') return new Map(parts.map(decode) as [unknown, unknown][])
    if (kind === 'set') return new Set(parts.map(decode))
    if (kind === 'entity' && core.handles[first as number]) return core.handles[first as number]
    if (kind !== 'dead') throw new TypeError(`it holds ${JSON.stringify(json)}`)
    if (!dead.has(second)) dead.set(second, new Entity(core, ~(first as number)))
    return dead.get(second)
  }
}
