import type { Definition } from '../define/definition.ts'
import { describe, isPlain, mapValues, type Plain } from '../storage/values.ts'
import { Entity } from '../world/entity.ts'
import type { Schema, Shape } from './format.ts'

/** The kind of a null or undefined default, which says nothing of what the field may hold. */
const ANY = 'any'

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return ANY
  if (typeof value !== 'object') return typeof value
  if (value instanceof Entity) return 'entity'
  return isPlain(value) ? 'object' : value.constructor.name
}

function shapeOf(value: unknown): Shape {
  return isPlain(value) ? ({ ...mapValues(value, shapeOf) } as Shape) : kindOf(value)
}

/** What an entity gets that is given no data. */
function defaultsOf({ create, external, fields }: Definition): unknown {
  if (!create) return Object.fromEntries(fields.map(({ name, initial }) => [name, initial]))
  try {
    return external ? undefined : create()
  } catch {
    // A trait whose data must always be given may have a factory that only throws.
    return undefined
  }
}

export function schemaOf(definition: Definition): Schema {
  const requires = definition.requires.map((item) => item.definition.name)
  return {
    shape: shapeOf(defaultsOf(definition)),
    ...(definition.create && { object: true }),
    ...(requires.length > 0 && { requires }),
  }
}

/** Stands in for the shape of a save that records none: the keys that any of its values has. */
function keysIn(values: readonly unknown[]): Shape {
  const byKey = new Map<string, unknown[]>()
  for (const value of values.filter(isPlain)) {
    for (const [key, member] of Object.entries(value)) {
      if (!byKey.get(key)?.push(member)) byKey.set(key, [member])
    }
  }
  return Object.fromEntries([...byKey].map(([key, members]) => [key, keysIn(members)]))
}

/** Fits the saved data of one trait to its present definition, or says why it can't. */
export class Fitter {
  private readonly defaults: unknown
  private readonly saved: Shape
  private readonly isRecorded: boolean
  private readonly isMigrated: boolean

  constructor(
    definition: Definition,
    schema: Schema | undefined,
    values: readonly unknown[],
    isMigrated: boolean,
  ) {
    this.defaults = defaultsOf(definition)
    this.isRecorded = !!schema
    this.saved = schema?.shape ?? keysIn(values)
    this.isMigrated = isMigrated
  }

  fit(value: unknown): unknown {
    return this.fitPart(value, this.defaults, this.saved, '')
  }

  private fitPart(
    value: unknown,
    initial: unknown,
    saved: Shape | undefined,
    path: string,
  ): unknown {
    if (isPlain(value) && isPlain(initial)) {
      return this.fitKeys(value, initial, isPlain(saved) ? saved : {}, path)
    }
    if (!this.isOutdated(value, initial, saved)) return value
    throw new TypeError(
      `its ${path || 'value'} is ${describe(value)}, but the default is now ${describe(initial)}`,
    )
  }

  /** A value may differ in kind from its default, as in a union, unless the default has changed. */
  private isOutdated(value: unknown, initial: unknown, saved: Shape | undefined): boolean {
    const [kind, wanted] = [kindOf(value), kindOf(initial)]
    if (kind === wanted) return false
    if (!this.isRecorded) {
      // Unions of primitives, or with null, are too common to be taken for a change.
      const isObject = typeof value === 'object' || typeof initial === 'object'
      return isObject && kind !== ANY && wanted !== ANY
    }
    const before = isPlain(saved) ? 'object' : saved
    if (wanted === ANY) return kind === before && !this.isMigrated
    return before !== undefined && before !== wanted
  }

  private fitKeys(value: Plain, initial: Plain, saved: Record<string, Shape>, path: string): Plain {
    const fitted = mapValues(value, (member, key) => {
      const where = path ? `${path}.${key}` : key
      const before = Object.hasOwn(saved, key) ? saved[key] : undefined
      if (Object.hasOwn(initial, key)) return this.fitPart(member, initial[key], before, where)
      if (this.isRecorded && before) throw new TypeError(`it has no field "${where}" any more`)
      return member
    })
    for (const key in initial) {
      if (!Object.hasOwn(saved, key) && !Object.hasOwn(value, key)) fitted[key] = initial[key]
    }
    return fitted
  }
}
