import type { Frozen, IfStorable, IfStorableFields, MixedFields } from './data-types.ts'
import { type Branded, define, traitOf } from './definition.ts'
import { type Field, fieldsOf } from './fields.ts'

declare const named: unique symbol

/** A trait with no data. */
export interface Tag extends Branded<'tag', Record<never, never>> {}

/** A trait with the data that it starts with, for `spawn` and `add`. */
export interface TraitWithData extends Branded<'with data'> {}

/** A trait with fixed fields, each stored in a column. */
export interface RecordTrait<Data = object, Name extends string = string>
  extends Branded<'record', Data> {
  /** Tells apart two traits with the same fields. It has no run-time presence. */
  readonly [named]: Name
  (data?: Partial<Frozen<Data>>): TraitWithData
}

/** A trait that holds one value of any shape, frozen so that snapshots can share it. */
export interface ObjectTrait<Data = object> extends Branded<'object', Data> {
  (data?: Frozen<Data>): TraitWithData
}

/** A trait that refers to something outside the world, such as a mesh. */
export interface ExternalTrait<Data = unknown> extends Branded<'external', Data> {
  (data?: Data): TraitWithData
}

export type Trait = Branded<'tag' | 'record' | 'object' | 'external'>

export interface TraitOptions {
  /** Added along with this trait wherever they are missing. */
  readonly requires?: readonly (Trait | TraitWithData)[]
  /** Belongs to this machine alone, like a selection: it stays out of hashes and deltas. */
  readonly local?: boolean
}

export interface MixedOption<Name> {
  /** The fields that hold both numbers and other values, such as `number | null`. */
  readonly mixed?: readonly Name[]
}

export interface ExternalOptions<Data> extends Omit<TraitOptions, 'local'> {
  readonly external: true
  /** Makes an instance's value from its template's. Without it, the instance gets a new one. */
  readonly copy?: (value: Data) => Data
}

const WHOLE_VALUE: Field = { name: 'value', initial: null, numeric: false }

/** Defines a tag. Pass `{}` as its fields to give it options. */
export function trait(name: string, fields?: Record<string, never>, options?: TraitOptions): Tag
/** Defines a local trait whose value is held by reference: never frozen or remapped. */
export function trait<Data>(
  name: string,
  create: () => Data,
  options: ExternalOptions<NoInfer<Data>>,
): ExternalTrait<Data>
/** Defines an object trait. `create` makes the value of an entity that is given none. */
export function trait<Data extends object>(
  name: string & IfStorable<Data>,
  create: () => Data,
  options?: TraitOptions,
): ObjectTrait<Data>
/** Defines a record trait. A field whose default is a number holds numbers only. */
export function trait<
  Data extends object,
  Name extends string = string,
  Mixed extends MixedFields<Data> = never,
>(
  name: Name & IfStorableFields<Data, Mixed>,
  defaults: Data,
  options?: TraitOptions & MixedOption<Mixed>,
): RecordTrait<Data, Name>
export function trait(
  name: string,
  shape: object = {},
  options: TraitOptions & MixedOption<unknown> = {},
): Trait {
  const { requires, local, mixed } = options
  const definition = define(
    name,
    typeof shape === 'function'
      ? { ...options, create: shape as () => unknown, fields: [WHOLE_VALUE] }
      : { requires, local, fields: fieldsOf(name, shape, mixed) },
  )
  return traitOf(definition)
}
