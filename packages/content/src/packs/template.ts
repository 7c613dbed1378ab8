// A template is JSON in which any value may depend on a scope:
//
// - "=1 + level" is the value of that formula, and "Adds {level} to it" has it put into the text.
// - { $if, $then, $else } is one of two templates, by a formula.
// - { $for, $in, $make } is a list: `$make` for each item of `$in`, which `$for` names.
// - { $byLevel: { 1: …, 5: … } } is the template of the highest level that has been reached.
//
// A list within a list is spread. What comes out as false or as nothing is left out.

import { evaluate, type Scope } from './formula.ts'
import { PackError, under } from './pack-error.ts'

/** Loops within loops could otherwise run for ever. */
const MOST_VALUES = 50_000

interface Work {
  valuesLeft: number
}

type Fields = Readonly<Record<string, unknown>>

export function listOf(names: readonly unknown[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`
}

/** The value for the highest of the levels that has been reached. */
export function atLevel<Value>(level: number, table: Readonly<Record<number, Value>>): Value {
  return Object.entries(table).findLast(([from]) => Number(from) <= level)?.[1] as Value
}

const isPresent = (value: unknown): boolean =>
  value !== undefined && value !== null && value !== false

function spend(work: Work, values: number): void {
  work.valuesLeft -= values
  if (work.valuesLeft < 0) throw new PackError(`This makes over ${MOST_VALUES} values.`)
}

/** A formula may hand back a large part of its scope, which counts as work too. */
function countedValue(formula: string, scope: Scope, work: Work): unknown {
  const value = evaluate(formula, scope)
  if (typeof value === 'object') spend(work, JSON.stringify(value).length >> 4)
  return value
}

function expandText(text: string, scope: Scope, work: Work): unknown {
  if (text.startsWith('=')) return countedValue(text.slice(1), scope, work)
  if (!text.includes('{')) return text
  const filled = text.replace(/\{([^{}]+)\}/g, (_, formula: string) =>
    listOf([countedValue(formula, scope, work) ?? []].flat()),
  )
  spend(work, filled.length >> 4)
  return filled
}

function expandAt(key: string | number, template: unknown, scope: Scope, work: Work): unknown {
  return under([key], () => expandValue(template, scope, work))
}

function expandLoop({ $for, $in, $make }: Fields, scope: Scope, work: Work): unknown[] {
  const items = expandAt('$in', $in, scope, work) ?? []
  if (!Array.isArray(items)) throw new PackError('This must be a list.', ['$in'])
  return items
    .flatMap((item) => expandAt('$make', $make, { ...scope, [String($for)]: item }, work))
    .filter(isPresent)
}

function expandFields(fields: Fields, scope: Scope, work: Work): unknown {
  if ('$if' in fields) {
    const branch = under(['$if'], () => evaluate(String(fields.$if), scope)) ? '$then' : '$else'
    return expandAt(branch, fields[branch], scope, work)
  }
  if ('$for' in fields) return expandLoop(fields, scope, work)
  if ('$byLevel' in fields)
    return expandAt('$byLevel', atLevel(Number(scope.level), Object(fields.$byLevel)), scope, work)
  return Object.fromEntries(
    Object.entries(fields)
      .map(([key, value]) => [key, expandAt(key, value, scope, work)])
      .filter(([, value]) => isPresent(value)),
  )
}

function expandValue(template: unknown, scope: Scope, work: Work): unknown {
  spend(work, 1)
  if (typeof template === 'string') return expandText(template, scope, work)
  if (typeof template !== 'object' || template === null) return template
  return Array.isArray(template)
    ? template.flatMap((item, at) => expandAt(at, item, scope, work)).filter(isPresent)
    : expandFields(template as Fields, scope, work)
}

/** The plain data that the template comes to. Throws a `PackError`. */
export function expand<Value>(template: Value, scope: Scope): Value {
  return expandValue(template, scope, { valuesLeft: MOST_VALUES }) as Value
}
