import {
  InputError,
  keyOf,
  problemText,
  quoted,
  throwInputError,
} from '@encounter-lab/lab/files/input-error.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { CREATURE_MODS, withVariables } from './creature-mods.ts'
import { asList, FIELD_MODS, mapStrings, updated } from './mods.ts'
import { entriesText } from './text.ts'

const LONGEST_CHAIN = 10
const MOST_MODS = 100
const MOST_CHARACTERS = 200_000

/** The fields that a change under "*" is for. */
const ENTRY_FIELDS = [
  ...['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic'].flatMap((field) => [
    field,
    `${field}Header`,
  ]),
  'spellcasting',
]

/** A copy has these of its base only if `_preserve` asks for them. */
const NOT_INHERITED = ['legendaryGroup', 'variant']

const BASE = Symbol('the record that a version is of')

const idOf = (record: unknown): string =>
  keyOf(entriesText([Object(record).name, Object(record).source]))

const recordsById = memoized(
  (file: object) =>
    new Map(asList(Object(file).monster ?? file).map((record) => [idOf(record), record])),
)

/** A record's `_versions` as copies of it. One may be a pattern with several sets of values. */
export function* versionsOf(record: unknown): Generator<unknown> {
  for (const version of asList(Object(record)._versions)) {
    const { _abstract, _template = _abstract, _implementations } = Object(version)
    for (const given of _template ? asList(_implementations) : [version]) {
      const { _variables, ...own } = Object(given)
      const filled = mapStrings(_template, (text) =>
        text.replace(/\{\{(\w+)\}\}/g, (whole, name) => entriesText(_variables?.[name]) || whole),
      )
      const { _mod, _preserve = { '*': true }, ...fields } = { ...Object(filled), ...own }
      yield { ...fields, _copy: { _mod, _preserve, [BASE]: record } }
    }
  }
}

function withMod(creature: unknown, field: string, mode: string, details: unknown): unknown {
  if (Object.hasOwn(CREATURE_MODS, mode)) return CREATURE_MODS[mode]?.(creature, details)
  const mod = Object.hasOwn(FIELD_MODS, mode) && FIELD_MODS[mode]
  if (!mod) throwInputError('', 'This kind of change is not supported.')
  if (field === '_' || (field === '*' && mode === 'setProp')) return mod(creature, details)
  return (field === '*' ? ENTRY_FIELDS : [field]).reduce(
    (changed, key) => updated(changed, [key], (value) => mod(value, details)),
    creature,
  )
}

function withMods(copy: unknown, mods: unknown, notes: string[]): unknown {
  const changes = Object.entries(Object(mods)).flatMap(([field, list]) =>
    asList(list).map((details) => ({ field, details })),
  )
  if (changes.length > MOST_MODS)
    throwInputError('_mod', `This is past the limit of ${MOST_MODS} changes.`)
  return changes.reduce((creature, { field, details }) => {
    if (JSON.stringify(creature ?? '').length > MOST_CHARACTERS)
      throwInputError('', 'This is past the limit of 200,000 characters for a creature.')
    const mode = entriesText(Object(details).mode ?? details)
    try {
      const resolved = mapStrings(details, (text) => withVariables(text, creature))
      return withMod(creature, field, mode, resolved)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      const cause = error.problems.map(problemText).join(' ')
      notes.push(`The change ${quoted(mode)} to ${quoted(field)} is not made. ${cause}`)
      return creature
    }
  }, copy)
}

/** A record that is a `_copy` as the whole creature. Its base has to be in `file`. */
export function withBase(record: unknown, file: unknown, notes: string[], depth = 0): unknown {
  const { _copy: copy, ...own } = Object(record)
  if (!copy) return record
  const name = quoted(entriesText(copy.name))
  const base =
    copy[BASE] ??
    recordsById(Object(file)).get(idOf({ source: own.source, ...copy })) ??
    throwInputError(
      '',
      `It only lists changes to ${name}, which is not in this file. Export the whole creature from its page instead.`,
    )
  if (depth > LONGEST_CHAIN)
    throwInputError(
      '',
      `It is a copy of itself, or past the limit of ${LONGEST_CHAIN} copies deep.`,
    )
  const { _preserve: preserved = {}, _mod: mods, _templates, _trait } = copy
  const inherited = Object.entries(Object(withBase(base, file, notes, depth + 1))).filter(
    ([key]) => !NOT_INHERITED.includes(key) || preserved?.['*'] || preserved?.[key],
  )
  for (const template of asList(_templates ?? _trait))
    notes.push(`The template ${quoted(entriesText(Object(template).name))} is not applied.`)
  return withMods({ ...Object.fromEntries(inherited), ...own }, mods, notes)
}
