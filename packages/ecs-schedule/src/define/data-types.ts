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

/** No value has this type, so the compiler's error shows the reason. */
interface Refused<Reason extends string> {
  readonly refused: Reason
}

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
export type Storable<Value> = Value extends Primitive | Entity | AnyFunction | TypedArray
  ? Value
  : Value extends ReadonlyMap<infer Key, infer Member>
    ? ReadonlyMap<Storable<Key>, Storable<Member>>
    : Value extends ReadonlySet<infer Member>
      ? ReadonlySet<Storable<Member>>
      : Value extends readonly (infer Member)[]
        ? readonly Storable<Member>[]
        : Value extends object
          ? IsInstance<Value> extends true
            ? Refused<'A class instance needs an external trait'>
            : { [Key in keyof Value]: Storable<Value[Key]> }
          : Value

/** The fields whose type has numbers and something else. */
type MixedFields<Data> = {
  [Name in keyof Data]: [Extract<Data[Name], number>] extends [never]
    ? never
    : Data[Name] extends number
      ? never
      : 0 extends 1 & Data[Name]
        ? never
        : Name
}[keyof Data]

/** The defaults of a record or a pair, of which the `Mixed` fields may mix numbers with the rest. */
export type Defaults<Data, Mixed> = Data &
  NoInfer<
    Data extends AnyFunction
      ? never
      : Storable<Data> & {
          [Name in Exclude<MixedFields<Data>, Mixed> &
            string]: Refused<'A field of numbers and other values must be listed in the mixed option'>
        }
  >
