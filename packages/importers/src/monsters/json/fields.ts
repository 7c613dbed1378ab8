import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import {
  modifierOf,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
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

/** It may come in quotes. */
export const optionalNumber = optional(
  numberText.transform(Number).pipe(z.number('This must be a number.')),
)

export function scoreFields<Key extends string>(
  keys: readonly Key[],
): Record<Key, typeof optionalNumber> {
  return Object.fromEntries(keys.map((key) => [key, optionalNumber])) as Record<
    Key,
    typeof optionalNumber
  >
}

/** A score past 30 is kept for now, since its save is worked out from it. */
export function usableScores(
  scoreOf: (score: Score) => number | undefined,
  notes: string[],
): Record<Score, number> {
  const scores = SCORES.map((score) => {
    const given = scoreOf(score) ?? Number.NaN
    const name = capitalized(SCORE_NAMES[score])
    const used = Number.isNaN(given) ? 10 : Math.min(99, Math.max(1, Math.floor(given)))
    if (Number.isNaN(given)) notes.push(`It gives no ${name}, so that is 10.`)
    else if (used !== given) notes.push(`Its ${name} of ${given} is taken as ${used}.`)
    return [score, used]
  })
  return Object.fromEntries(scores)
}

/** "1/4 (50 XP)" as 0.25, and 0 where there is no rating. */
export function challengeIn(line: string): number {
  const [, whole = 0, part = 1] = /^(\d*\.?\d+)(?:\/([248]))?/.exec(line) ?? []
  return Math.min(30, Number(whole) / Number(part))
}

/** "11 (2d6 + 4)". */
export function averageAndDice(count: number, sides: number, bonus: number): string {
  const average = Math.max(1, Math.floor((count * (sides + 1)) / 2 + bonus))
  return `${average} (${count}d${sides}${bonus === 0 ? '' : ` ${bonus < 0 ? '-' : '+'} ${Math.abs(bonus)}`})`
}

const HIT_DICE = new Map(
  Object.entries({
    ...{ fine: 4, diminutive: 4, tiny: 4, small: 6, medium: 8, large: 10, huge: 12 },
    ...{ gargantuan: 20, colossal: 20 },
  }),
)

/** For a format that holds only the number of Hit Dice. */
export function hitPointsLine(
  count: number | undefined,
  size: string,
  constitution: number,
  sides = HIT_DICE.get(size.toLowerCase().replace(/\W/g, '')) ?? 8,
): string {
  return count ? averageAndDice(count, sides, count * modifierOf(constitution)) : ''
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

const MARKED_COST = /[ ;,]*\b(bonus|reaction)(?: action)?(?=[;,)])[;,]? ?/i

/** Where a format has no list of bonus actions, authors write "Leap (Bonus Action)". */
export function markedEntryOf(
  cost: Cost,
  name: string,
  text: string,
  limit?: string | false,
): StatBlockEntry {
  const [, bare = name, brackets = ''] = /^([^(]*)(\(.{1,200})$/.exec(name) ?? []
  const marked = MARKED_COST.exec(brackets)?.[1]?.toLowerCase() as Cost | undefined
  if (!marked) return entryOf(cost, name.replace(/,$/, ''), text, limit)
  const rest = brackets.replace(MARKED_COST, '').replace(/ ?\(\) ?/, '')
  return entryOf(marked, `${bare}${rest}`, text, limit)
}

const LAIR_INTRO = /\btakes? (?:a |one )?lair actions?\b/i

/** Options without a name of their own are gathered as a book lists them, without its preamble. */
export function lairEntries(options: readonly StatBlockEntry[]): StatBlockEntry[] {
  const isNamed = ({ title }: StatBlockEntry): boolean => !/^(?:lair actions?)?$/i.test(title)
  const lines = options
    .flatMap((option) => (isNamed(option) ? [] : option.text.split('\n')))
    .filter((line) => line.trim() && !(LAIR_INTRO.test(line) && !/\bDC\b/.test(line)))
  const gathered = entryOf('lair', 'Lair Actions', ['Lair actions:', ...lines].join('\n'))
  return [...options.filter(isNamed), ...(lines.length > 0 ? [gathered] : [])]
}

export function levelText(level: string): string {
  return `${level}${['st', 'nd', 'rd'][Number(level) - 1] ?? 'th'}`
}
