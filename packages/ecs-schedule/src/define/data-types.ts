import type { ReadonlyTypedArray, TypedArray } from '../storage/typed-array.ts'
import type { Entity } from '../world/entity.ts'

type AnyFunction = (...args: never[]) => unknown
type Primitive = string | number | bigint | boolean | symbol | null | undefined

/** What `get` hands out: read-only all the way down. */
export type Frozen<Value> = Value extends Entity | AnyFunction
  ? Value
  : Value extends TypedArray
    ? ReadonlyTypedArray<Value>
    : Value extends ReadonlyMap<infer Key, infer Member>
      ? ReadonlyMap<Frozen<Key>, Frozen<Member>>
      : Value extends ReadonlySet<infer Member>
        ? ReadonlySet<Frozen<Member>>
        : Value extends object
          ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
          : Value

type MethodsOf<Value> = {
  [Key in keyof Value]-?: 0 extends 1 & Value[Key]
    ? never
    : Value[Key] extends AnyFunction
      ? Key
      : never
}[keyof Value]

/** To the compiler, a class with neither methods nor private members is just an interface. */
type IsInstance<Value> =
  Value extends Record<string, unknown>
    ? false
    : [MethodsOf<Value>, Pick<Value, keyof Value>] extends [never, Value]
      ? false
      : true

/** A value fits this unless it holds, at some depth, what a snapshot can't protect. */
type Storable<Value> = Value extends Primitive | Entity | AnyFunction | TypedArray
  ? Value
  : Value extends ReadonlyMap<infer Key, infer Member>
    ? ReadonlyMap<Storable<Key>, Storable<Member>>
    : Value extends ReadonlySet<infer Member>
      ? ReadonlySet<Storable<Member>>
      : Value extends readonly (infer Member)[]
        ? readonly Storable<Member>[]
        : Value extends object
          ? IsInstance<Value> extends true
            ? never
            : { [Key in keyof Value]: Storable<Value[Key]> }
          : Value

/** The fields whose type has numbers and something else. */
export type MixedFields<Data> = {
  [Name in keyof Data]: [Extract<Data[Name], number>] extends [never]
    ? never
    : Data[Name] extends number
      ? never
      : 0 extends 1 & Data[Name]
        ? never
        : Name
}[keyof Data]

/**
 * A string fits this only if `Given` fits `Allowed`; if not, the error shows `Reason`. The `any` lets
 * generic code through: while a condition can't be decided, the compiler goes by its other branch.
 */
type Demand<Given, Allowed, Reason> = NoInfer<
  // biome-ignore lint/suspicious/noExplicitAny: see above
  Record<[Given] extends [Allowed] ? 'length' : any, number | Reason>
>

/** Put on a definition's name, so that the compiler refuses what the run time would. */
export type IfStorable<Data> = Demand<
  Data,
  Storable<Data>,
  'A class instance needs an external trait'
>

/** The same for the fields of a record or a pair, of which `Mixed` are listed as such. */
export type IfStorableFields<Data, Mixed> = IfStorable<Data> &
  Demand<Extract<Data, AnyFunction>, never, 'A class instance needs an external trait'> &
  Demand<
    Exclude<MixedFields<Data>, Mixed | undefined>,
    never,
    'A field of numbers and other values must be listed in the mixed option'
  >
