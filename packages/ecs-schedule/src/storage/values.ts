export type Plain = Record<string, unknown>

export function isPlain(value: unknown): value is Plain {
  if (typeof value !== 'object' || value === null) return false
  const prototype = Object.getPrototypeOf(value)
  return prototype === Object.prototype || prototype === null
}

export function mapValues(object: Plain, map: (value: unknown, key: string) => unknown): Plain {
  // Spread first: an assignment alone would treat a key named __proto__ as the prototype.
  const mapped = { ...object }
  for (const key in mapped) mapped[key] = map(mapped[key], key)
  return Object.getPrototypeOf(object) ? mapped : Object.setPrototypeOf(mapped, null)
}

export function refuseWrite(): never {
  throw new TypeError('This value is read-only: change it through set or update')
}

export function sameList(one: ArrayLike<unknown>, other: ArrayLike<unknown>): boolean {
  if (one.length !== other.length) return false
  for (let index = 0; index < one.length; index++)
    if (!Object.is(one[index], other[index])) return false
  return true
}

/** For two arrays or two plain objects. The order of keys shows in every loop, so it counts. */
export function sameMembers(one: object, other: object): boolean {
  if (Array.isArray(one)) return sameList(one, other as unknown[])
  for (const key in one) if (!Object.is((one as Plain)[key], (other as Plain)[key])) return false
  return (
    Object.getPrototypeOf(one) === Object.getPrototypeOf(other) &&
    sameList(Object.keys(one), Object.keys(other))
  )
}

/** Names a wrong value in an error. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (Object(value) !== value) return String(value)
  if (Array.isArray(value)) return 'an array'
  return isPlain(value) ? 'an object' : `an instance of ${Object(value).constructor?.name}`
}
