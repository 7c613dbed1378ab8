import type { CursorShape } from '../query/cursor.ts'
import type { Shape } from '../saves/format.ts'
import type { Owner } from '../storage/seal.ts'
import { describe } from '../storage/values.ts'
import type { Entity } from '../world/entity.ts'
import type { Field } from './fields.ts'
import type { Term } from './terms.ts'

/** Everything that a world needs to know to store a trait or a relation. */
export interface Definition extends Required<Owner> {
  /** Made from the name alone, so that a world finds its store with no registry of traits. */
  readonly hash: number
  readonly fields: readonly Field[]
  /** Makes the default of an object trait, whose one field holds the whole object. */
  readonly create: (() => unknown) | undefined
  readonly external: boolean
  /** Makes an instance's external value from its template's. */
  readonly copy: ((value: never) => unknown) | undefined
  /** Stays out of hashes and deltas. */
  readonly local: boolean
  /** Is left as it is by a restore with `keepLocal`. */
  readonly survivesKeepLocal: boolean
  readonly requires: readonly Item[]
  readonly relation: RelationRules | undefined
  /** Made by the first `updateEach` over this trait. It holds nothing of any world. */
  cursorShape: CursorShape | undefined
  /** The shape of its defaults, once a save or a load has needed it. */
  shape: Shape | undefined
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
    copy: parts.copy,
    local: !!(parts.local || parts.external),
    survivesKeepLocal: parts.survivesKeepLocal ?? !!(parts.local || parts.external),
    requires: parts.requires ?? [],
    relation: parts.relation,
    cursorShape: undefined,
    shape: undefined,
    shareable: new WeakMap(),
  }
}

/** Makes the function that users call, which also stands for the bare trait or relation. */
export function callable<Made>(definition: Definition, make: (...args: never[]) => Item): Made {
  return Object.assign(make, { definition, target: undefined, data: undefined }) as Made
}

export function refuseItem(given: unknown): never {
  throw new TypeError(`Expected a trait or a pair, not ${describe(given)}`)
}

export function traitOf<Made>(definition: Definition): Made {
  return callable(definition, (data: unknown) => ({ definition, target: undefined, data }))
}
