import type { Entity } from '../world/entity.ts'
import type { Term } from './terms.ts'

export interface Field {
  readonly name: string
  readonly initial: unknown
}

/** Everything that a world needs to know to store a trait or a relation. */
export interface Definition {
  readonly name: string
  /** Made from the name alone, so that a world finds its store with no registry of traits. */
  readonly hash: number
  readonly fields: readonly Field[]
  /** Makes the default of an object trait, whose one field holds the whole object. */
  readonly create: (() => unknown) | undefined
  readonly external: boolean
  readonly requires: readonly Item[]
  readonly relation: RelationRules | undefined
  /** Made by the first `updateEach` over this trait. It holds nothing of any world. */
  cursorShape: { prototype: object; accessors: PropertyDescriptorMap } | undefined
}

interface RelationRules {
  readonly exclusive?: boolean
  readonly autoDestroy?: 'source' | 'target'
}

export type Target = Entity | '*' | readonly Term[]

/** The one run-time shape of traits, relations, pairs and traits with data. */
export interface Item {
  /** @internal */
  readonly definition: Definition
  /** @internal */
  readonly target: Target | undefined
  /** @internal */
  readonly data: unknown
}

declare const brand: unique symbol

/** Tells kinds of item apart and carries their data's type. It has no run-time presence. */
export interface Branded<Kind extends string, Data = unknown> extends Item {
  readonly [brand]: { readonly kind: Kind; readonly data: Data }
}

export type DataOf<Of> = Of extends Branded<string, infer Data> ? Data : never

/** What `get` hands out: read-only all the way down. */
export type Frozen<Value> = Value extends Entity | ((...args: never[]) => unknown)
  ? Value
  : Value extends ReadonlyMap<infer Key, infer Member>
    ? ReadonlyMap<Frozen<Key>, Frozen<Member>>
    : Value extends ReadonlySet<infer Member>
      ? ReadonlySet<Frozen<Member>>
      : Value extends object
        ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
        : Value

/** Whatever a world stores is saved, and reported, under its name. */
export function checkName(name: string): string {
  if (typeof name !== 'string' || name === '') {
    throw new TypeError('The first argument must be a name, such as "Health"')
  }
  return name
}

export function define(name: string, parts: Partial<Definition> = {}): Definition {
  let hash = 0
  for (const letter of checkName(name)) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1)
  }
  return {
    name,
    hash: hash >>> 8,
    fields: parts.fields ?? [],
    create: parts.create,
    external: parts.external ?? false,
    requires: parts.requires ?? [],
    relation: parts.relation,
    cursorShape: undefined,
  }
}

/** Makes the function that users call, which also stands for the bare trait or relation. */
export function callable<Made>(definition: Definition, make: (...args: never[]) => Item): Made {
  return Object.assign(make, { definition, target: undefined, data: undefined }) as Made
}
