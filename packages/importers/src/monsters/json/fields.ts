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
export function part<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((given) => given ?? {}, z.object(shape))
}

const isFigure = (given: unknown): given is string | number =>
  typeof given === 'string' || typeof given === 'number'

/** A number that may be in quotes, or have words beside it. The header's reader judges it. */
export const figure = z
  .custom<string | number>(isFigure, {
    error: ({ input }) => (input === undefined ? undefined : 'This must be a number.'),
  })
  .transform(String)

export const words = z
  .custom<string | number | null>(
    (given) => given === null || isFigure(given),
    'This must be text or a number.',
  )
  .optional()
  .transform((text) => `${text ?? ''}`)

export const figures = optional(z.record(z.string(), optional(z.union([figure, z.boolean()]))))

type Figures = Readonly<Record<string, string | number | boolean | undefined>> | undefined

export function scoreFields<Key extends string>(
  keys: readonly Key[],
): Record<Key, z.ZodType<number>> {
  const score = figure.transform(Number).pipe(z.int('This must be a whole number.').min(1).max(30))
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

function filled(given: Figures): [string, string | true][] {
  return Object.entries(given ?? {}).flatMap(([key, value]): [string, string | true][] =>
    value || value === 0 ? [[key.replaceAll('_', ' '), value === true || `${value}`]] : [],
  )
}

/** "Dex +6, Wis +7". */
export function bonusesLine(bonuses: Figures): string {
  return filled(bonuses)
    .map(([name, bonus]) => `${capitalized(name)} ${`${bonus}`.replace(/^\d/, '+$&')}`)
    .join(', ')
}

/** "walk 40 ft., fly 80 ft., hover", or the like for senses. */
export function distancesLine(distances: Figures): string {
  return filled(distances)
    .filter(([name, feet]) => name !== 'unit' && (feet !== '0' || name === 'walk'))
    .map(([name, feet]) => {
      if (feet === true) return name
      if (name === 'notes') return `(${feet})`
      return `${name} ${feet}${/^\d+$/.test(feet) && !name.startsWith('passive') ? ' ft.' : ''}`
    })
    .join(', ')
}

/** Groups that have commas of their own are parted as books part them. */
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
