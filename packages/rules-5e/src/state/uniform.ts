import FIELDS from '../schema/fields.json' with { type: 'json' }
import type { Definitions } from './definitions.ts'

/** By the key that the object, or its list, is found under. */
const FIELDS_UNDER = new Map(
  Object.entries({
    ...FIELDS,
    effects: FIELDS.effect,
    inside: FIELDS.effect,
    sheets: FIELDS.sheet,
    rolls: FIELDS.roll,
    triggers: FIELDS.trigger,
  }),
)

function fieldsOf(value: object, key: string): readonly string[] | undefined {
  if ('do' in value) return FIELDS.step
  if ('is' in value && key !== 'arrives') return FIELDS.test
  return 'dice' in value ? FIELDS.part : FIELDS_UNDER.get(key)
}

function copy(value: unknown, key: string): unknown {
  // A property's name is the one copy of its text, and so compares by identity.
  if (typeof value === 'string') return Object.keys({ [value]: 0 })[0]
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return Array.from(value, (item) => copy(item, key))
  const record = value as Readonly<Record<string, unknown>>
  const names = fieldsOf(value, key) ?? Object.keys(value)
  return Object.fromEntries(
    names.map((name) => [name, copy(record[name], key === 'common' ? 'effect' : name)]),
  )
}

/**
 * A copy in which all objects of one kind have the same fields in the same order. Engines read those
 * several times as fast as objects that each leave out something else.
 */
export function uniform(definitions: Definitions): Definitions {
  return copy(definitions, '') as Definitions
}
