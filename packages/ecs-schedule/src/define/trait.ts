import { fieldsOf } from '../storage/values.ts'
import { type Branded, callable, define, type Frozen } from './definition.ts'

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
}

/** Defines a tag. Pass `{}` as its fields to give it options. */
export function trait(name: string, fields?: Record<string, never>, options?: TraitOptions): Tag
/** Defines a trait whose value is held by reference: never copied, frozen or remapped. */
export function trait<Data>(
  name: string,
  create: () => Data,
  options: TraitOptions & { readonly external: true },
): ExternalTrait<Data>
/** Defines an object trait. `create` makes the value of an entity that is given none. */
export function trait<Data extends object>(
  name: string,
  create: () => Data,
  options?: TraitOptions,
): ObjectTrait<Data>
/** Defines a record trait. A field whose default is a number holds numbers only. */
export function trait<Data extends object, Name extends string = string>(
  name: Name,
  defaults: Data,
  options?: TraitOptions,
): RecordTrait<Data, Name>
export function trait(name: string, shape: object = {}, options?: TraitOptions): Trait {
  const definition = define(
    name,
    typeof shape === 'function'
      ? { ...options, create: shape as () => unknown, fields: [{ name: 'value', initial: null }] }
      : { requires: options?.requires, fields: fieldsOf(name, shape) },
  )
  return callable(definition, (data: unknown) => ({ definition, target: undefined, data }))
}

/** Marks an entity as a template: queries skip it unless they name this tag. */
export const Template: Tag = trait('Template')
