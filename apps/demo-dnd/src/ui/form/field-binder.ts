/** The props that tie a field to one key of an object. Clearing the field takes the key away. */
export interface Binding<Value> {
  readonly value: Value | undefined
  readonly onChange: (value: Value) => void
  readonly onClear: () => void
}

export function without<Owner extends object>(owner: Owner, key: keyof Owner): Owner {
  return Object.fromEntries(Object.entries(owner).filter(([name]) => name !== key)) as Owner
}

export function fieldBinder<Owner extends object>(
  owner: Owner,
  onChange: (owner: Owner) => void,
): <Key extends keyof Owner>(key: Key) => Binding<NonNullable<Owner[Key]>> {
  return (key) => ({
    value: owner[key] ?? undefined,
    onChange: (value) => onChange({ ...owner, [key]: value }),
    onClear: () => onChange(without(owner, key)),
  })
}
