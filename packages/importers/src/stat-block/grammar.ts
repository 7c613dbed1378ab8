import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import {
  CONDITIONS,
  type Condition,
  CREATURE_TYPES,
  DAMAGE_TYPES,
  type DamageType,
  SCORE_NAMES,
  SCORES,
  type Score,
  SIZES,
  type Size,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { OPENING, Pattern } from './pattern.ts'

/** Stands for the creature that the stat block is about, however the text names it. */
export const SELF = '§'

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
)

const oneOf = (words: readonly string[]): string => `(?:${words.join('|')})\\b`
const listOf = (item: string): string => `${item}(?:(?:,? (?:and|or) |, )${item}){0,14}`

const NUMBER = '\\d{1,9}'
const FORMULA = `(?:[1-9]\\d{0,8})?d[1-9]\\d{0,8}(?: ?[+-] ?${NUMBER})?`
const DICE = `(?:(?:(?:${NUMBER} ?)?\\()?${FORMULA}(?:(?<=\\([^()]+)\\)| \\(${NUMBER}\\))?|${NUMBER})`
const HARM = `${DICE} (?:points of )?${oneOf(DAMAGE_TYPES)}(?: damage| dmg)?`
const SCORE = oneOf([...Object.values(SCORE_NAMES), ...SCORES])

/** Each `<name>` in a pattern captures one group. */
const MACROS: Readonly<Record<string, string>> = {
  n: `(${NUMBER})`,
  signed: `([+-]${NUMBER})`,
  count: `(${NUMBER}|${oneOf(NUMBER_WORDS)})`,
  feet: `(${NUMBER})(?:\\+?[ -]?f(?:ee|oo)?t|')`,
  dice: `(${DICE})`,
  damage: `(${HARM}(?:(?:,? plus| and| \\+) ${HARM}){0,9})`,
  damageTypes: `(${listOf(oneOf(DAMAGE_TYPES))})`,
  conditions: `(${listOf(oneOf(CONDITIONS))})`,
  kinds: `(${listOf(oneOf(CREATURE_TYPES))})`,
  size: `(${oneOf(SIZES)})`,
  score: `(${SCORE})`,
  scores: `(${listOf(SCORE)})`,
  phrase: '([^,.;]{1,300})',
}

function expand(source: string): string {
  return source.replace(/<(\w+)>/g, (whole, name: string) => MACROS[name] ?? whole)
}

/** A group that took no part in the match is ''. Returning false turns the match down. */
type Handler<Context> = (context: Context, ...groups: string[]) => unknown

export type Rule<Context> = readonly [source: string, handler: Handler<Context>]

/** Any of the rules' patterns, without their groups, for use inside another pattern. */
export function anyOf(rules: readonly Rule<never>[]): string {
  const sources = rules.map(([source]) => expand(source).replace(/(?<!\\)\((?!\?)/g, '(?:'))
  return `(?:${sources.join('|')})`
}

let latest = { text: '', lowerCase: '' }

/** Of the same length. One text is asked for many times running. */
function lowerCaseOf(text: string): string {
  if (text !== latest.text) latest = { text, lowerCase: text.replaceAll('İ', 'i').toLowerCase() }
  return latest.lowerCase
}

const MOST_OPENINGS = 5000

type Compiled<Context> = readonly [Pattern, Handler<Context>]

/** Patterns that are tried in order, at one place in a text and in any letter case. */
export class Grammar<Context> {
  private readonly rules: readonly Rule<Context>[]
  private readonly end: string
  private patterns: Compiled<Context>[] | undefined
  /** The rules that have any chance, by the first letters of what they are tried on. */
  private readonly byOpening = new Map<string, Compiled<Context>[]>()

  /** `end` is what has to follow a match. */
  constructor(rules: readonly Rule<Context>[], end = '(?!\\w)') {
    this.rules = rules
    this.end = end
  }

  private candidatesFor(opening: string): readonly Compiled<Context>[] {
    const known = this.byOpening.get(opening)
    if (known) return known
    this.patterns ??= this.rules.map(([source, handler]) => [
      new Pattern(expand(source), this.end),
      handler,
    ])
    const candidates = this.patterns.filter(([pattern]) => pattern.mayOpenWith(opening))
    if (this.byOpening.size < MOST_OPENINGS) this.byOpening.set(opening, candidates)
    return candidates
  }

  /** Applies the first rule that fits. Returns where its match ends. */
  step(text: string, at: number, context: Context): number | undefined {
    const lowerCase = lowerCaseOf(text)
    const opening = lowerCase.slice(at, at + OPENING)
    for (const [pattern, handler] of this.candidatesFor(opening)) {
      const match = pattern.match(text, lowerCase, at)
      if (match && handler(context, ...match.groups) !== false) return match.end
    }
    return undefined
  }

  /** Whether the rules account for every word of a phrase, and for all else but `gaps`. */
  reads(text: string, context: Context, gaps = ' ,'): boolean {
    let at: number | undefined = 0
    while (at !== undefined && at < text.length) {
      at = gaps.includes(text.charAt(at)) ? at + 1 : this.step(text, at, context)
    }
    return at !== undefined
  }
}

/** Replaces whole words, in any letter case. Of two phrases that fit, the one listed first wins. */
export function replaced(
  text: string,
  phrases: readonly string[],
  change: (found: string) => string,
): string {
  const lowerCase = lowerCaseOf(text)
  const ends = new Map<number, number>()
  for (const phrase of phrases.filter(Boolean)) {
    for (let at = lowerCase.indexOf(phrase); at >= 0; at = lowerCase.indexOf(phrase, at + 1)) {
      const end = at + phrase.length
      if (!ends.has(at) && !/\w/.test(text.charAt(at - 1) + text.charAt(end))) ends.set(at, end)
    }
  }
  let result = ''
  let done = 0
  for (const [at, end] of [...ends].sort(([one], [other]) => one - other)) {
    if (at < done) continue
    result += text.slice(done, at) + change(text.slice(at, end))
    done = end
  }
  return result + text.slice(done)
}

export function countOf(word: string): number {
  return /\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase())
}

/** Those of the words that the text holds, in the list's order. */
export function wordsIn<Word extends string>(text: string, words: readonly Word[]): Word[] {
  const found = text.toLowerCase().split(/\W+/)
  return words.filter((word) => found.includes(word))
}

export const conditionsOf = (text: string): Condition[] => wordsIn(text, CONDITIONS)
export const damageTypesOf = (text: string): DamageType[] => wordsIn(text, DAMAGE_TYPES)
export const sizeOf = (word: string): Size => word.toLowerCase() as Size
export const scoreOf = (word: string): Score => word.slice(0, 3).toLowerCase() as Score

export const scoresOf = (list: string): Score[] => list.split(/,? (?:and|or) |, /i).map(scoreOf)

const HARMS = new RegExp(HARM, 'gi')

export function partsOf(damage: string): Pick<DamagePart, 'dice' | 'type'>[] {
  return (damage.match(HARMS) ?? []).map((part) => ({
    dice: diceOf(part),
    type: damageTypesOf(part)[0] as DamageType,
  }))
}
