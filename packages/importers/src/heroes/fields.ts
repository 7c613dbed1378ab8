import { quoted, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { textIn } from '../html.ts'
import { asName } from './names.ts'

// Accessors for another program's JSON, in which any field may be missing or of the wrong type.

const MOST_ITEMS = 2000
const LONGEST_HTML = 20_000

export function valueAt(record: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce(
      (value, key) =>
        value && typeof value === 'object' && Object.hasOwn(value, key)
          ? Reflect.get(value, key)
          : undefined,
      record,
    )
}

/** Empty if there is none. */
export function nameAt(record: unknown, path: string): string {
  const value = valueAt(record, path)
  return typeof value === 'string' || typeof value === 'number' ? asName(String(value)) : ''
}

/** Undefined if the field is blank. Digits in quotes count, and anything else is refused. */
export function numberAt(record: unknown, path: string): number | undefined {
  const value = valueAt(record, path) ?? ''
  if (value === '') return undefined
  const number = Number(nameAt(record, path) || Number.NaN)
  return Number.isFinite(number)
    ? number
    : throwInputError(
        path,
        `${typeof value === 'string' ? quoted(value) : 'This'} is not a number.`,
      )
}

/** The values of an object count as a list. */
export function listAt(record: unknown, path: string): unknown[] {
  const value = valueAt(record, path) ?? []
  const items = Array.isArray(value)
    ? value
    : typeof value === 'object'
      ? Object.values(value)
      : [value]
  if (items.length > MOST_ITEMS)
    throwInputError(path, `This is past the limit of ${MOST_ITEMS} entries.`)
  return items
}

export function namesAt(record: unknown, path: string): string[] {
  return listAt(record, path).flatMap((item) => (typeof item === 'string' && asName(item)) || [])
}

/** A description in HTML, as plain text. Empty if there is none. */
export function descriptionAt(record: unknown, path: string): string {
  const html = valueAt(record, path)
  if (typeof html !== 'string') return ''
  return textIn(html.slice(0, LONGEST_HTML))
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n')
}

/** One line for each field that holds something. */
export function sourceText(fields: readonly (readonly [label: string, value: string])[]): string {
  return fields.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n')
}
