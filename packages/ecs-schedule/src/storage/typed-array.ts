import { refuseWrite } from './values.ts'

export const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
] as const

export type TypedArray = (typeof TYPED_ARRAYS)[number]['prototype']

const WRITERS = ['buffer', 'copyWithin', 'fill', 'reverse', 'set', 'sort'] as const

export type ReadonlyTypedArray<Of extends TypedArray> = Omit<
  Of,
  number | 'subarray' | (typeof WRITERS)[number]
> & {
  readonly [index: number]: Of[number]
  subarray(start?: number, end?: number): ReadonlyTypedArray<Of>
}

const CONTENTS = Symbol()

const READ_ONLY: ProxyHandler<TypedArray> = {
  get(array, key): unknown {
    const member = array[key as never] as unknown
    if (typeof member === 'number' || key === 'constructor') return member
    if (key === CONTENTS) return array
    if (WRITERS.includes(key as never)) refuseWrite()
    if (typeof member !== 'function') return member
    return (...args: unknown[]) => {
      // A callback is handed the array, and must not be able to write to it.
      const result = member.apply(typeof args[0] === 'function' ? array.slice() : array, args)
      return key === 'subarray' ? readOnly(result) : result
    }
  },
  set: refuseWrite,
  defineProperty: refuseWrite,
  deleteProperty: refuseWrite,
}

/** A typed array can't be frozen, so a world hands out a view of it that throws on a write. */
export function readOnly(array: TypedArray): object {
  return new Proxy(array, READ_ONLY)
}

/** The array behind a read-only view. Undefined for any other value. */
export function arrayBehind(value: unknown): TypedArray | undefined {
  return (value as { [CONTENTS]?: TypedArray } | null | undefined)?.[CONTENTS]
}
