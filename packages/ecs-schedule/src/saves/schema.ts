import type { Definition } from '../define/definition.ts'
import { isPlain, mapValues } from '../storage/values.ts'
import { Entity } from '../world/entity.ts'
import type { Schema, Shape } from './format.ts'

/** The kind of a null or undefined default, which says nothing of what the field may hold. */
export const ANY = 'any'

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return ANY
  if (typeof value !== 'object') return typeof value
  if (value instanceof Entity) return 'entity'
  return isPlain(value) ? 'object' : value.constructor.name
}

/** The members of an array or a Set, or the values of a Map. */
export function membersOf(value: unknown): unknown[] {
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set
  return isCollection ? [...value.values()] : []
}

function shapeOf(value: unknown): Shape {
  if (isPlain(value)) return { ...mapValues(value, shapeOf) } as Shape
  const shapes = new Set(membersOf(value).map((member) => JSON.stringify(shapeOf(member))))
  const [only] = shapes
  return shapes.size === 1 ? [kindOf(value), JSON.parse(only)] : kindOf(value)
}

/** What an entity gets that is given no data. */
export function defaultsOf({ create, fields }: Definition): unknown {
  return create ? create() : Object.fromEntries(fields.map(({ name, initial }) => [name, initial]))
}

/** Worked out once, since it calls an object trait's factory. */
export function shapeOfDefaults(definition: Definition): Shape {
  try {
    definition.shape ??= definition.external ? ANY : shapeOf(defaultsOf(definition))
  } catch {
    // A trait whose data must always be given may have a factory that only throws.
    definition.shape = ANY
  }
  return definition.shape
}

export function schemaOf(definition: Definition): Schema {
  const requires = definition.requires.map((item) => item.definition.name)
  const autoDestroy = definition.relation?.autoDestroy
  return {
    shape: structuredClone(shapeOfDefaults(definition)),
    ...(definition.create && { object: true }),
    ...(requires.length > 0 && { requires }),
    ...(autoDestroy && { autoDestroy }),
  }
}
