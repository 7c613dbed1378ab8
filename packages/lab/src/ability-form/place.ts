import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'

type ListKey<Value> = {
  [Key in keyof Value]-?: NonNullable<Value[Key]> extends readonly unknown[] ? Key : never
}[keyof Value]

/** A copy with the changes. A key that they make undefined is taken away. */
export function changed<Value>(value: Value, changes: Partial<Value>): Value {
  const entries = Object.entries({ ...value, ...changes })
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined)) as Value
}

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined
}

/**
 * A value somewhere inside an ability. Setting it gives the whole ability with nothing else
 * changed, which is how a form keeps what it has no field for.
 */
export class Place<Value> {
  readonly value: Value
  readonly set: (value: Value) => Ability
  /** For an item of a list. */
  readonly remove: (() => Ability) | undefined
  private readonly shown = new Set<PropertyKey>()

  constructor(value: Value, set: (value: Value) => Ability, remove?: () => Ability) {
    this.value = value
    this.set = set
    this.remove = remove
  }

  change(changes: Partial<Value>): Ability {
    return this.set(changed(this.value, changes))
  }

  /** Counts these keys as shown, as `at` does with its own. */
  shows(...keys: (keyof Value)[]): void {
    for (const key of keys) this.shown.add(key)
  }

  /** Whether it has a key that no field has asked for so far. */
  get hasMore(): boolean {
    return Object.entries(this.value ?? {}).some(
      ([key, value]) => value !== undefined && !this.shown.has(key),
    )
  }

  at<Key extends keyof Value>(key: Key): Place<Value[Key]> {
    this.shows(key)
    return new Place(this.value[key], (value) =>
      this.set(changed(this.value, { ...this.value, [key]: value })),
    )
  }

  /** An optional key whose value is there. */
  within<Key extends keyof Value>(key: Key): Place<NonNullable<Value[Key]>> {
    const { value, set } = this.at(key)
    return new Place(value as NonNullable<Value[Key]>, set)
  }

  /** A list that is left out while it is empty. */
  list<Key extends ListKey<Value>>(key: Key): Place<NonNullable<Value[Key]>> {
    const { value = [], set } = this.at(key)
    return new Place(value as NonNullable<Value[Key]>, (items) =>
      set(unlessEmpty(items as object) as Value[Key]),
    )
  }

  /** The same place, for fields that know only some of its keys. They must `change` it, not `set` it. */
  part<Part>(this: { readonly value: NoInfer<Part> }): Place<Part> {
    return this as Place<Part>
  }

  /** The same place, once its value is known to be of a narrower type. */
  as<Narrow extends Value>(_value: Narrow): Place<Narrow> {
    return this as unknown as Place<Narrow>
  }
}

export function itemsOf<Item>({ value, set }: Place<readonly Item[]>): Place<Item>[] {
  return value.map(
    (item, at) =>
      new Place(
        item,
        (other) => set(value.with(at, other)),
        () => set(value.toSpliced(at, 1)),
      ),
  )
}

export function append<Item>({ value, set }: Place<readonly Item[]>, item: Item): Ability {
  return set([...value, item])
}
