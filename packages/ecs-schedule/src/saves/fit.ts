import type { Definition } from '../define/definition.ts'
import { describe, isPlain, mapValues, type Plain } from '../storage/values.ts'
import type { Shape } from './format.ts'
import { ANY, defaultsOf, kindOf, membersOf, shapeOfDefaults } from './schema.ts'

type Keys = Record<string, Shape>

function kindIn(shape: Shape): string {
  return typeof shape === 'string' ? shape : Array.isArray(shape) ? shape[0] : 'object'
}

function isCollection(shape: Shape): boolean {
  return typeof shape !== 'string' || /^[A-Z]/.test(shape)
}

/**
 * The shape that a save with no schema was most likely made under. It is the present one, but
 * where every saved value is at odds with that in the way that a change of definition leaves them.
 */
export function guessShape(present: Shape, values: readonly unknown[]): Shape {
  if (values.length === 0) return present
  if (isCollection(present) && values.every((value) => typeof value === 'number')) return 'number'
  if (!isPlain(present) || !values.every(isPlain)) return present
  const keys = new Set(values.flatMap(Object.keys))
  // With keys of their own, or none, they are a dictionary or a union, from which any may be absent.
  const isFixed = keys.size > 0 && [...keys].every((key) => Object.hasOwn(present, key))
  const kept = Object.entries(present).filter(([key]) => !isFixed || keys.has(key))
  const valuesAt = (key: string): unknown[] =>
    values.filter((value) => Object.hasOwn(value, key)).map((value) => value[key])
  return Object.fromEntries(kept.map(([key, shape]) => [key, guessShape(shape, valuesAt(key))]))
}

/** Fits saved data to its trait's present definition, or says why it can't. */
export class Fitter {
  private readonly definition: Definition
  private readonly saved: Shape
  private readonly isMigrated: boolean

  constructor(definition: Definition, saved: Shape, isMigrated: boolean) {
    this.definition = definition
    this.saved = saved
    this.isMigrated = isMigrated
  }

  fitAll(values: readonly unknown[]): readonly unknown[] {
    const present = shapeOfDefaults(this.definition)
    if (JSON.stringify(present) === JSON.stringify(this.saved)) return values
    return values.map((value) => this.fit(value, this.saved, present, []))
  }

  /** In a `path`, null stands for the members of a collection. */
  private fit(value: unknown, saved: Shape, present: Shape, path: (string | null)[]): unknown {
    const [kind, before, now] = [kindOf(value), kindIn(saved), kindIn(present)]
    // A value may differ in kind from its default, as in a union, unless the default has changed.
    if (kind !== now && before !== now && !this.isMigrated && (now !== ANY || kind === before)) {
      const wanted = now === ANY ? 'null' : `of kind ${now}`
      throw new TypeError(
        `its ${nameOf(path)} is ${describe(value)}, but the default is now ${wanted}`,
      )
    }
    if (isPlain(value) && isPlain(present)) {
      return this.fitKeys(value, isPlain(saved) ? saved : {}, present, path)
    }
    if (Array.isArray(saved) && Array.isArray(present)) {
      for (const member of membersOf(value)) this.fit(member, saved[1], present[1], [...path, null])
    }
    return value
  }

  private fitKeys(value: Plain, saved: Keys, present: Keys, path: (string | null)[]): Plain {
    const fitted = mapValues(value, (member, key) => {
      if (!Object.hasOwn(saved, key)) return member
      if (Object.hasOwn(present, key))
        return this.fit(member, saved[key], present[key], [...path, key])
      throw new TypeError(`it has no field "${nameOf([...path, key])}" any more`)
    })
    for (const key in present) {
      if (!Object.hasOwn(saved, key) && !Object.hasOwn(value, key))
        fitted[key] = this.defaultAt([...path, key])
    }
    return fitted
  }

  private defaultAt(path: readonly (string | null)[]): unknown {
    // Which member of the default would stand for a saved one is anyone's guess.
    if (path.includes(null)) throw new TypeError(`its ${nameOf(path)} is new, and has no default`)
    return path.reduce((value, key) => (value as Plain)[key as string], defaultsOf(this.definition))
  }
}

function nameOf(path: readonly (string | null)[]): string {
  return path.map((key) => key ?? '*').join('.') || 'value'
}
