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
import type { Mutable } from '../prose/ability-builder.ts'
import { Pattern, PREFIX_LENGTH } from './pattern.ts'

/** Stands for the creature that the stat block is about, however the text names it. */
export const SELF = '§'

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
)

const oneOf = (words: readonly string[]): string => `(?:${words.join('|')})\\b`
const listOf = (item: string): string => `${item}(?:(?:,? (?:and|or) |, )${item}){0,14}`

const NUMBER = '\\d{1,9}'
const DIE = '(?:[1-9]\\d{0,8})?d[1-9]\\d{0,8}'
const FORMULA = `${DIE}(?: ?[+-] ?${NUMBER}(?![\\dd]| \\())?`
const withAverage = (formula: string): string =>
  `(?:(?:(?:${NUMBER} ?)?\\()?${formula}(?:(?<=\\([^()]+)\\)| \\(${NUMBER}\\))?|${NUMBER})`
const DICE = withAverage(FORMULA)
const TYPE = oneOf(DAMAGE_TYPES)
const TYPE_OR_CHOICE = `${TYPE}(?:(?:,? ${TYPE}){0,12}(?: damage)?,? or ${TYPE})?`
const DAMAGE = `${withAverage(`(?:${FORMULA} ?\\+ ?){0,3}${FORMULA}`)} (?:points of )?(?:extra |additional |magical )?${TYPE_OR_CHOICE}(?: damage| dmg)?(?: \\([^()]{0,40}choice\\))?`
const SCORE = oneOf([...Object.values(SCORE_NAMES), ...SCORES])

/** Each `<name>` in a pattern captures one group. */
const MACROS: Readonly<Record<string, string>> = {
  n: `(${NUMBER})`,
  signed: `([+-]${NUMBER})`,
  count: `(${NUMBER}|${oneOf(NUMBER_WORDS)})`,
  feet: `(${NUMBER})\\+?[ -]?f(?:ee|oo)?t`,
  dice: `(${DICE})`,
  damage: `(${DAMAGE}(?:(?:,? plus|,? and| \\+) ${DAMAGE}){0,9})`,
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

/**
 * Gets the pattern's groups, with '' for one that did not match. Returning false rejects the match.
 */
type Handler<Context> = (context: Context, ...groups: string[]) => unknown

export type Rule<Context> = readonly [source: string, handler: Handler<Context>]

/** Any of the rules' patterns, without their groups, for use inside another pattern. */
export function anyOf(rules: readonly Rule<never>[]): string {
  const sources = rules.map(([source]) => expand(source).replace(/(?<!\\)\((?!\?)/g, '(?:'))
  return `(?:${sources.join('|')})`
}

/** A pattern's source as a plain regular expression, for a search anywhere in a text. */
export const regexOf = (source: string): RegExp => new RegExp(expand(source), 'i')

let lastLowerCased = { text: '', lowerCase: '' }

/**
 * Keeps the length, so that indexes fit both strings. Cached, as one text is asked for many times
 * in a row.
 */
function lowerCaseOf(text: string): string {
  if (text !== lastLowerCased.text)
    lastLowerCased = { text, lowerCase: text.replaceAll('İ', 'i').toLowerCase() }
  return lastLowerCased.lowerCase
}

const PREFIX_CACHE_SIZE = 5000

const SEPARATORS = ' ,;:.'
const WORD_OR_MARK = /[^ ,;:.()]+|./y

function wordAt(text: string, at: number): string {
  WORD_OR_MARK.lastIndex = at
  return WORD_OR_MARK.exec(text)?.[0] ?? ' '
}

/** A rule's handler that sets these fields. */
export const setting =
  <Context extends object>(fields: NoInfer<Partial<Context>>) =>
  (context: Context): unknown =>
    Object.assign(context, fields)

interface CompiledRule<Context> {
  readonly pattern: Pattern
  readonly handler: Handler<Context>
}

/** Patterns that are tried in order, at one place in a text and in any letter case. */
export class Grammar<Context> {
  private readonly rules: readonly Rule<Context>[]
  private readonly end: string
  private patterns: CompiledRule<Context>[] | undefined
  /** The rules that could match, by the first letters of the text. */
  private readonly rulesByPrefix = new Map<string, CompiledRule<Context>[]>()

  /** `end` is what has to follow a match. */
  constructor(rules: readonly Rule<Context>[], end = '(?!\\w)') {
    this.rules = rules
    this.end = end
  }

  private candidatesFor(prefix: string): readonly CompiledRule<Context>[] {
    const known = this.rulesByPrefix.get(prefix)
    if (known) return known
    this.patterns ??= this.rules.map(([source, handler]) => ({
      pattern: new Pattern(expand(source), this.end),
      handler,
    }))
    const candidates = this.patterns.filter(({ pattern }) => pattern.mayStartWith(prefix))
    if (this.rulesByPrefix.size < PREFIX_CACHE_SIZE) this.rulesByPrefix.set(prefix, candidates)
    return candidates
  }

  /** Applies the first rule that fits, and whose end is accepted. Returns where its match ends. */
  applyFirstMatch(
    text: string,
    at: number,
    context: Context,
    acceptsEnd?: (end: number) => boolean,
  ): number | undefined {
    const lowerCase = lowerCaseOf(text)
    const prefix = lowerCase.slice(at, at + PREFIX_LENGTH)
    for (const { pattern, handler } of this.candidatesFor(prefix)) {
      const match = pattern.match(text, lowerCase, at)
      if (!match || acceptsEnd?.(match.end) === false) continue
      if (handler(context, ...match.groups) !== false) return match.end
    }
    return undefined
  }

  /**
   * Applies the rules wherever in the text they fit, and returns the runs of words in between.
   * `onSkip` sees each of those words, in its turn.
   */
  find(text: string, context: Context, onSkip?: (word: string) => void): string[] {
    const skipped: string[] = []
    let runStart: number | undefined
    for (let at = 0; at < text.length; ) {
      const end = SEPARATORS.includes(text.charAt(at))
        ? at + 1
        : this.applyFirstMatch(text, at, context)
      if (end !== undefined) {
        if (text[at] !== ' ') runStart = undefined
        at = end
        continue
      }
      const word = wordAt(text, at)
      onSkip?.(word)
      if (runStart !== undefined) skipped.pop()
      runStart ??= at
      at += word.length
      skipped.push(text.slice(runStart, at))
    }
    return skipped
  }

  /** Applies rules until the text ends. False if any of it is left, other than `separators`. */
  readsAll(text: string, context: Context, separators = ' ,'): boolean {
    let at: number | undefined = 0
    while (at !== undefined && at < text.length) {
      at = separators.includes(text.charAt(at)) ? at + 1 : this.applyFirstMatch(text, at, context)
    }
    return at !== undefined
  }
}

/** Replaces whole words, in any letter case. Of two phrases that fit, the one listed first wins. */
export function replacePhrases(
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

const EACH_DAMAGE = new RegExp(DAMAGE, 'gi')

const EACH_FORMULA = new RegExp(FORMULA, 'gi')

/** The damage parts in text such as "7 (2d6) fire damage plus 6 (1d6 + 1d4) cold or acid damage". */
export function partsOf(damage: string): Mutable<Pick<DamagePart, 'dice' | 'type' | 'or'>>[] {
  return (damage.match(EACH_DAMAGE) ?? []).flatMap((part) => {
    const [type, ...others] = part.split(/\W+/).flatMap(damageTypesOf)
    return (part.match(EACH_FORMULA) ?? [part]).map((formula) => ({
      dice: diceOf(formula),
      type: type as DamageType,
      ...(others.length > 0 && { or: others }),
    }))
  })
}
