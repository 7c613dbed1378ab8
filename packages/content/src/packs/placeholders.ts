// The parts of a template, for packs that are written in TypeScript. Each is typed as the value that
// it will come to, so that the compiler checks the data around it. Arithmetic goes inside a formula.

/** A number, or a formula that gives one. */
export type Amount = number | `=${string}`

export const formula = <Value = number>(text: string): NoInfer<Value> => `=${text}` as Value

/** Without `otherwise`, nothing is there unless the formula holds. */
export function onlyIf<const Value>(
  condition: string,
  value: Value,
  otherwise?: NoInfer<Value>,
): Value {
  return {
    $if: condition,
    $then: value,
    ...(otherwise !== undefined && { $else: otherwise }),
  } as Value
}

/** A list with `value` for each of the items, which may be given by a formula. It can be spread into another. */
export function forEach<const Value>(
  name: string,
  items: `=${string}` | readonly unknown[],
  value: Value,
): Value[] {
  return [{ $for: name, $in: items, $make: value } as Value]
}

export function byLevel<const Value>(table: Readonly<Record<number, Value>>): Value {
  return { $byLevel: table } as Value
}
