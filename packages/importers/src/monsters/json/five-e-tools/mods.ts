import { throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { z } from 'zod'

// The changes that a `_mod` can make to one field of a creature.

/** Gives the field's new value. An `InputError` says why the change can't be made. */
export type Mod = (value: unknown, details: unknown) => unknown

export function modOf<Shape extends z.ZodRawShape>(
  shape: Shape,
  change: (value: unknown, details: z.output<z.ZodObject<Shape>>) => unknown,
): Mod {
  const schema = z.object(shape)
  return (value, details) => change(value, conform(schema, details))
}

export const asList = (value: unknown): unknown[] => [value ?? []].flat()

export function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change))
  if (typeof value !== 'object' || !value) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      key === 'type' ? inner : mapStrings(inner, change),
    ]),
  )
}

/** A copy in which what is at the end of the path is changed. */
export function updated(
  value: unknown,
  [key, ...rest]: readonly string[],
  change: (inner: unknown) => unknown,
): unknown {
  if (key === undefined) return change(value)
  const inner = updated(
    Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined,
    rest,
    change,
  )
  if (Array.isArray(value)) return value.map((item, at) => (`${at}` === key ? inner : item))
  return { ...Object(value), [key]: inner }
}

/** The pattern is the file's, so one that could backtrack for long is not run. */
function patternOf(source: string, flags = ''): RegExp {
  const marks = source.replace(/\\.|\(\?/g, '')
  const count = (pattern: RegExp): number => marks.match(pattern)?.length ?? 0
  if (/\)[*+{]/.test(marks) || count(/[*+{]/g) > 1 || count(/[?|]/g) > 8)
    throwInputError('', 'Its pattern is too involved.')
  try {
    return new RegExp(source, flags)
  } catch {
    return throwInputError('', 'Its pattern is not valid.')
  }
}

const items = z.unknown().transform(asList)
const shortText = z.string().max(500)
const replacement = {
  replace: shortText.min(1),
  with: shortText.refine((text) => !/\$[`']/.test(text)),
  flags: z.string().default(''),
}
const replaced = z.union([
  z.string(),
  z.object({ index: z.int() }),
  z.object({ regex: shortText, flags: z.string().optional() }),
])

const nameOf = (item: unknown): unknown => Object(item).name ?? item

function indexIn(list: readonly unknown[], wanted: z.output<typeof replaced>): number {
  if (typeof wanted === 'string') return list.findIndex((item) => nameOf(item) === wanted)
  if ('index' in wanted) return wanted.index < list.length ? wanted.index : -1
  const pattern = patternOf(wanted.regex, wanted.flags)
  return list.map(nameOf).findIndex((name) => typeof name === 'string' && pattern.test(name))
}

/** What is inside a tag stays. */
function withReplacedText(
  list: unknown,
  details: z.output<z.ZodObject<typeof replacement>>,
  keys: readonly (string | null)[],
): unknown {
  const pattern = patternOf(details.replace, `g${details.flags.replace('g', '')}`)
  const replace = (inner: unknown): unknown =>
    mapStrings(inner, (text) =>
      text
        .split(/(\{@[^{}]*\})/)
        .map((part, at) => (at % 2 === 1 ? part : part.replace(pattern, details.with)))
        .join(''),
    )
  if (!Array.isArray(list)) return list
  return list.map((item) => {
    if (typeof item === 'string') return keys.includes(null) ? replace(item) : item
    return Object.fromEntries(
      Object.entries(Object(item)).map(([key, inner]) => [
        key,
        keys.includes(key) ? replace(inner) : inner,
      ]),
    )
  })
}

function scalarMod(apply: (number: number, scalar: number) => number): Mod {
  const shape = { prop: z.string(), scalar: z.number(), floor: z.boolean().optional() }
  return modOf(shape, (value, { prop, scalar, floor }) => {
    if (!value) return value
    const changed = Object.entries(value).map(([key, inner]) => {
      if ((prop !== '*' && prop !== key) || typeof inner === 'object') return [key, inner]
      const number = apply(Number(inner), scalar)
      return [key, Number.isNaN(number) ? inner : floor ? Math.floor(number) : number]
    })
    return Object.fromEntries(changed)
  })
}

function tagMod(tag: string): Mod {
  const pattern = new RegExp(`\\{@${tag} ([-+]?\\d+)[^{}]{0,100}\\}`, 'g')
  return modOf({ scalar: z.int() }, (value, { scalar }) =>
    mapStrings(value, (text) =>
      text.replace(pattern, (_, number) => `{@${tag} ${Number(number) + scalar}}`),
    ),
  )
}

export const FIELD_MODS: Readonly<Record<string, Mod>> = {
  remove: () => undefined,
  setProp: modOf({ prop: shortText.optional(), value: z.unknown() }, (old, { prop, value }) =>
    updated(old, prop?.split('.') ?? [], () => value),
  ),
  appendStr: modOf({ str: z.string(), joiner: z.string().default('') }, (old, { str, joiner }) =>
    [...asList(old), str].filter((part) => typeof part === 'string').join(joiner),
  ),
  replaceTxt: modOf(
    { ...replacement, props: z.array(z.string().nullable()).optional() },
    (list, { props = [null, 'entries', 'headerEntries', 'footerEntries'], ...details }) =>
      withReplacedText(list, details, props),
  ),
  replaceName: modOf(replacement, (list, details) => withReplacedText(list, details, ['name'])),
  prependArr: modOf({ items }, (list, details) => [...details.items, ...asList(list)]),
  appendArr: modOf({ items }, (list, details) => [...asList(list), ...details.items]),
  appendIfNotExistsArr: modOf({ items }, (list, details) => [
    ...new Map(
      [...asList(list), ...details.items].map((item) => [JSON.stringify(item), item]),
    ).values(),
  ]),
  insertArr: modOf({ items, index: z.int() }, (value, { index, ...details }) => {
    const list = asList(value)
    const at = index < 0 ? list.length : index
    return [...list.slice(0, at), ...details.items, ...list.slice(at)]
  }),
  replaceArr: modOf({ items, replace: replaced }, (value, details) => {
    const at = indexIn(asList(value), details.replace)
    if (at < 0) throwInputError('', 'What it replaces is not there.')
    return asList(value).flatMap((item, place) => (place === at ? details.items : [item]))
  }),
  replaceOrAppendArr: modOf({ items, replace: replaced }, (value, details) => {
    const list = asList(value)
    const at = indexIn(list, details.replace)
    if (at < 0) return [...list, ...details.items]
    return list.flatMap((item, place) => (place === at ? details.items : [item]))
  }),
  removeArr: modOf({ names: items.optional(), items: items.optional() }, (list, details) => {
    const gone = new Set(details.names ?? details.items)
    return asList(list).filter((item) => !gone.has(nameOf(item)))
  }),
  renameArr: modOf(
    { renames: items.pipe(z.array(z.object({ rename: z.string(), with: z.string() })).max(100)) },
    (list, { renames }) =>
      asList(list).map((item) => {
        const name = renames.find(({ rename }) => rename === Object(item).name)?.with
        return name ? { ...Object(item), name } : item
      }),
  ),
  scalarAddProp: scalarMod((number, scalar) => number + scalar),
  scalarMultProp: scalarMod((number, scalar) => number * scalar),
  scalarAddHit: tagMod('hit'),
  scalarAddDc: tagMod('dc'),
}
