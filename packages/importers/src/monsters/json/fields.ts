import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import { SCORE_NAMES, SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { z } from 'zod'
import type { StatBlockEntry } from '../../stat-block/entry.ts'

/** Exports write an empty field as null, as "" or not at all. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess(
    (given) => (given === null || given === '' ? undefined : given),
    schema.optional(),
  )
}

export function listOf<Schema extends z.ZodType>(item: Schema): z.ZodType<z.output<Schema>[]> {
  return optional(z.array(item).max(1000)).transform((items) => items ?? [])
}

/** An object that may be left out when all its fields are. */
export function optionalObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((given) => given ?? {}, z.object(shape))
}

const isStringOrNumber = (given: unknown): given is string | number =>
  typeof given === 'string' || typeof given === 'number'

/** A number as text. It may come in quotes or with words beside it, and `readHeader` parses it. */
export const numberText = z
  .custom<string | number>(isStringOrNumber, {
    error: ({ input }) => (input === undefined ? undefined : 'This must be a number.'),
  })
  .transform(String)

/** Text or a number, as a string. A missing field gives ''. */
export const optionalText = z
  .custom<string | number | null>(
    (given) => given === null || isStringOrNumber(given),
    'This must be text or a number.',
  )
  .optional()
  .transform((text) => `${text ?? ''}`)

export const numberTexts = optional(
  z.record(z.string(), optional(z.union([numberText, z.boolean()]))),
)

type NumberTexts = Readonly<Record<string, string | number | boolean | undefined>> | undefined

export function scoreFields<Key extends string>(
  keys: readonly Key[],
): Record<Key, z.ZodType<number>> {
  const score = numberText
    .transform(Number)
    .pipe(z.int('This must be a whole number.').min(1).max(30))
  return Object.fromEntries(keys.map((key) => [key, score as z.ZodType<number>])) as Record<
    Key,
    z.ZodType<number>
  >
}

type FullName = Lowercase<(typeof SCORE_NAMES)[Score]>

export const fullName = (score: Score): FullName => SCORE_NAMES[score].toLowerCase() as FullName

export const FULL_NAMES = SCORES.map(fullName)

export function scoresLine(scoreOf: (score: Score) => number | undefined): string {
  return SCORES.map((score) => `${capitalized(score)} ${scoreOf(score)}`).join(', ')
}

function filledEntries(given: NumberTexts): [string, string | true][] {
  return Object.entries(given ?? {}).flatMap(([key, value]): [string, string | true][] =>
    value || value === 0 ? [[key.replaceAll('_', ' '), value === true || `${value}`]] : [],
  )
}

/** "Dex +6, Wis +7". */
export function bonusesLine(bonuses: NumberTexts): string {
  return filledEntries(bonuses)
    .map(([name, bonus]) => `${capitalized(name)} ${`${bonus}`.replace(/^\d/, '+$&')}`)
    .join(', ')
}

/** "walk 40 ft., fly 80 ft., hover", or the like for senses. */
export function distancesLine(distances: NumberTexts): string {
  return filledEntries(distances)
    .filter(([name, feet]) => name !== 'unit' && (feet !== '0' || name === 'walk'))
    .map(([name, feet]) => {
      if (feet === true) return name
      if (name === 'notes') return `(${feet})`
      return `${name} ${feet}${/^\d+$/.test(feet) && !name.startsWith('passive') ? ' ft.' : ''}`
    })
    .join(', ')
}

/** Groups that contain commas are separated by semicolons, as in a printed stat block. */
export function defencesLine(groups: readonly string[]): string {
  return groups.filter(Boolean).join(groups.some((group) => /[ ,]/.test(group)) ? '; ' : ', ')
}

export function kindLine(size: string, type: string, tags = ''): string {
  return `${size} ${type}${tags && ` (${tags})`}`
}

export const perDay = (times: string | number, inLair?: string): string =>
  `${times}/Day${inLair ? `, or ${inLair}/Day in Lair` : ''}`

export const recharge = (least: string | number): string =>
  `Recharge ${least}${Number(least) < 6 ? '-6' : ''}`

export const AFTER_REST = 'Recharges after a Short or Long Rest'

const LIMIT_KINDS = [/recharge|\d\/day/i, /costs|\d actions/i]

/** Some exports give a limit in the name as well as in a field. */
export function entryOf(
  cost: Cost,
  name: string,
  text: string,
  ...limits: (string | undefined | false)[]
): StatBlockEntry {
  const bare = name.trim().replace(/\.$/, '')
  const named = bare.replace(/^[^(]*/, '')
  const isNamed = (limit: string): boolean =>
    LIMIT_KINDS.some((kind) => kind.test(limit) && kind.test(named))
  const given = limits.filter((limit) => limit && !isNamed(limit)).join('; ')
  return {
    cost,
    title: given ? `${bare} (${given})`.replace(') (', '; ') : bare,
    text,
  }
}

export function levelText(level: string): string {
  return `${level}${['st', 'nd', 'rd'][Number(level) - 1] ?? 'th'}`
}
