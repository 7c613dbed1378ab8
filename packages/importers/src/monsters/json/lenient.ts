import { conform, pathText, safeConform } from '@encounter-lab/lab/files/json.ts'
import type { z } from 'zod'

/** A record with more is damaged, or not of this format. */
const MOST_BAD_FIELDS = 20

type Path = readonly PropertyKey[]

const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((inner, key) => Object(inner)[key], value)

/** A copy in which the field is empty, or the item is gone from its list. */
function without(value: unknown, [key = '', ...rest]: Path): unknown {
  if (!Array.isArray(value))
    return { ...Object(value), [key]: rest.length > 0 ? without(Object(value)[key], rest) : null }
  if (rest.length === 0) return value.toSpliced(Number(key), 1)
  return value.with(Number(key), without(value[Number(key)], rest))
}

/** Where a field is at fault for being empty, what holds it has to go. */
function removablePart(record: unknown, path: Path): Path {
  const isItem = typeof path.at(-1) === 'number'
  if (path.length === 0 || isItem || (valueAt(record, path) ?? null) !== null) return path
  return removablePart(record, path.slice(0, -1))
}

/**
 * Leaves out each field that doesn't fit, with a note. Only a record that lacks a field which
 * its schema requires is refused.
 */
export function conformLeniently<Schema extends z.ZodType>(
  schema: Schema,
  record: unknown,
  notes: string[],
): z.output<Schema> {
  let rest = record
  for (let removed = 0; removed <= MOST_BAD_FIELDS; removed++) {
    const result = safeConform(schema, rest)
    if (result.success) return result.data
    // The last one first, so that the places of the others in their lists stay true.
    const { path = [], message = '' } = result.error.issues.at(-1) ?? {}
    const part = removablePart(rest, path)
    if (part.length === 0) return conform(schema, rest)
    const subject = part.length < path.length ? `Its ${pathText(path.slice(part.length))}` : 'It'
    notes.push(`The field ${pathText(part)} is not used. ${message.replace(/^This/, subject)}`)
    rest = without(rest, part)
  }
  return conform(schema, record)
}
