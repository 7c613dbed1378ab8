/**
 * Works a value out once for each object, and keeps it for as long as that object lives. The latest
 * object is held on to, since it is nearly always the next one asked for.
 */
export function memoized<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  let latestKey: Key | undefined
  let latest: Value
  const lookUp = (key: Key): Value => {
    let value = known.get(key)
    if (value === undefined) {
      value = workOut(key)
      known.set(key, value)
    }
    latestKey = key
    latest = value
    return value
  }
  return (key) => (key === latestKey ? latest : lookUp(key))
}
