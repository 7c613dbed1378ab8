const PRESENT_KEYS = new Map([
  ['knacks', 'benefits'],
  ['hinge', 'blockedByImmunityTo'],
  ['routines', 'multiattacks'],
])

/** Abilities and effects that version 1 stored, with the keys that they have now. Data that needs no change is returned itself. */
export function withPresentKeys<Value>(data: Value): Value {
  if (typeof data !== 'object' || data === null) return data
  let isChanged = false
  const entries = Object.entries(data).map(([key, value]) => {
    const entry = [PRESENT_KEYS.get(key) ?? key, withPresentKeys(value)]
    isChanged ||= entry[0] !== key || !Object.is(entry[1], value)
    return entry
  })
  if (!isChanged) return data
  return Array.isArray(data)
    ? (entries.map(([, value]) => value) as Value)
    : Object.fromEntries(entries)
}
