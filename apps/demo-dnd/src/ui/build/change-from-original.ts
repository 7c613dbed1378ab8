import { dequal } from 'dequal'

const latest = new Map<string, { readonly first: unknown; readonly result: unknown }>()

export const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value))

/**
 * Changes of one setting in a row each start from the value before the first, so that trying a level,
 * a class or a size and coming back loses nothing. `setting` names it, and what it belongs to.
 */
export function changeFromOriginal<Value>(
  setting: string,
  value: Value,
  change: (from: Value) => Value,
): Value {
  const known = latest.get(setting)
  const first = known && dequal(known.result, asJson(value)) ? (known.first as Value) : value
  const result = change(first)
  latest.set(setting, { first, result: asJson(result) })
  return result
}
