import { waysForEachHead } from '../clauses/heads.ts'
import { formName } from '../clauses/shape-shifting.ts'
import type { AbilityBuilder, Steps } from '../prose/ability-builder.ts'
import {
  MOST_WAYS,
  withBorrowedForms,
  withDifferentWeapons,
  withOnlyOne,
  withReplacement,
} from './changes.ts'
import { isAboutHits, readHits } from './hits.ts'
import { itemsOf } from './items.ts'
import { hasAttack } from './names.ts'
import { usesIn, type Way, waysOf } from './parts.ts'
import { COUNT, type Token, tokensOf } from './tokens.ts'

/** A Multiattack beyond these limits is surely a typo, and would be slow to evaluate. */
const MOST_USES = 20
const MOST_PARTS = 10

const CAN = '(?:(?:it|s?he|§) )?(?:can|may) '
const ONLY_ONE = '(?:only|no more than|not more than|at most) one'
const DIFFERENT_TARGETS =
  "against (?:two )?(?:different|separate) (?:targets|creatures)|(?:it |§ )?can(?:'t|not) (?:make|use) both attacks (?:against|on) the same (?:target|creature)"

/** Where a clause starts that changes the attacks before it. */
const BETWEEN_CLAUSES = new RegExp(
  `; |(?<!^it|^§),? (?:and |but )?(?=${ONLY_ONE} of |(?<!only |than |most |replace |place of |for )(?:one|two|each|either|any) of which|each (?:one )?with a different|${DIFFERENT_TARGETS})|,? but |,? (?:and|or) (?=${CAN}(?:replace|substitute|[^,]{1,60} (?:in place|instead) of))`,
  'i',
)
const LIMIT = new RegExp(
  `^(?:${ONLY_ONE}(?: of)?(?: [^.]{1,30})? (?:can|may) be (.+)|(.+?) (?:can be (?:used|made) )?(?:only|no more than) once(.*)|${CAN}only ((?:use|make) .+) once(.*))$`,
  'i',
)
const LIKE_FORMS =
  /^in (\w+) form,? (?:it|§) can attack (?:like|as) an? (\w+)(?: or an? (\w+))?(?: or (.+))?$/i
const CHANGES_ATTACKS = /\b(?:replace|substitute|in place of|instead of|alternatively)/i

/** Words that put a condition on the attack before them. */
const CONDITION = /^(?:if|when|whenever|while|unless|provided|only|after|as long)\b/i
const STARTS_LIST = new RegExp(
  `\\b(?:makes?|attacks?|uses|then) (?:up to )?(?:${COUNT}|an?|its|once|twice|with)\\b`,
  'gi',
)

/** What has been read so far. */
interface Reading {
  readonly builder: AbilityBuilder
  readonly unread: string[]
  ways: Way[]
  /** Its two attacks can't have the same target. */
  hasTwoTargets?: boolean
}

const attacksIn = ({ builder }: Reading, ways: readonly Way[]): boolean =>
  ways.some(({ parts }) =>
    parts.some(({ count, options }) => count > 1 || hasAttack(builder, options)),
  )

/** A later sentence gives another way, unless it says "then" or "also" or one of the two has no attack. */
function joined(reading: Reading, more: readonly Way[], tokens: readonly Token[]): Way[] {
  const { ways } = reading
  const opening = tokens.slice(
    0,
    tokens.findIndex(({ is }) => /name|count|times/.test(is)),
  )
  const says = (words: RegExp): boolean => opening.some(({ is }) => words.test(is))
  const adds =
    !says(/^or$/) && (says(/then|and/) || !attacksIn(reading, ways) || !attacksIn(reading, more))
  if (!adds || ways.length === 0) return [...ways, ...more]
  const longer = ways.flatMap((way) =>
    more.map(({ parts, when }) => ({
      parts: [...way.parts, ...parts],
      when: (way.when || when) && [...(way.when ?? []), ...(when ?? [])],
    })),
  )
  return more.some(({ when }) => when) ? [...ways, ...longer] : longer
}

/** A list of attacks. The first is played as far as it is understood, and a later one only in full. */
function readList(reading: Reading, text: string, tokens: readonly Token[]): boolean {
  const { items, stop } = itemsOf(tokens)
  if (stop && attacksIn(reading, reading.ways)) return false
  const isLimited = stop && (CONDITION.test(stop.text) || items.at(-1)?.joiner === 'or')
  const { ways, isWhole } = waysOf(
    reading.builder,
    isLimited && items.length > 1 ? items.slice(0, -1) : items,
  )
  if (ways.length === 0) return false
  reading.ways = joined(reading, ways, tokens)
  if (!isWhole || isLimited) reading.unread.push(text)
  else if (stop) reading.unread.push(text.slice(stop.at))
  return true
}

/** The names in "a bite or a tail attack", if there is nothing else in it. */
function namesIn({ builder }: Reading, text: string): string[] {
  const { items, stop } = itemsOf(tokensOf(text, builder))
  return stop || items.some(({ strangeName }) => strangeName)
    ? []
    : items.flatMap(({ names }) => names)
}

/** The ways after a clause that changes those before it. */
function changedWays(reading: Reading, text: string, tokens: readonly Token[]): Way[] | undefined {
  const { builder, ways } = reading
  if (tokens.some(({ is }) => is === 'replace' || is === 'inPlaceOf'))
    return withReplacement(builder, ways, tokens, text)
  const once = namesIn(reading, LIMIT.exec(text)?.slice(1).join(' ') ?? '')
  if (once.length > 0) return withOnlyOne(builder, ways, once)
  return /^each (?:one )?with a different weapon$/i.test(text)
    ? withDifferentWeapons(ways)
    : undefined
}

function readClause(reading: Reading, text: string): boolean {
  const { builder, ways } = reading
  const [, form, ...like] = LIKE_FORMS.exec(text) ?? []
  if (form) {
    const rest = like.pop()
    reading.ways = withBorrowedForms(
      ways,
      formName(form),
      like.flatMap((one) => (one ? formName(one) : [])),
    )
    return !rest || readClause(reading, `In ${form} form, ${rest}`)
  }
  if (new RegExp(`^(?:${DIFFERENT_TARGETS})$`, 'i').test(text)) {
    reading.hasTwoTargets = ways.length === 1 && usesIn(ways[0]?.parts ?? []) === 2
    return reading.hasTwoTargets
  }
  const tokens = tokensOf(text, builder)
  const changed = changedWays(reading, text, tokens)
  if (changed) reading.ways = changed
  if (changed || readList(reading, text, tokens)) return true
  // A limit that is not understood still keeps what it names to one use.
  const limited = /\b(?:only|no more than) on(?:c?e)\b/i.test(text)
    ? tokens.flatMap(({ names = [] }) => names)
    : []
  if (limited.length > 0) reading.ways = withOnlyOne(builder, ways, limited)
  return false
}

/** For "1d4 attacks": the uses after the first, nested so that each total is equally likely. */
function randomExtraUses(options: string[], sides: number): Steps {
  const steps: Steps = [
    { do: 'use', options },
    ...(sides > 2 ? randomExtraUses(options, sides - 1) : []),
  ]
  return [{ do: 'chance', sides, atLeast: 2, steps }]
}

/** A number of attacks that dice or its heads decide. The text is read as if it said "one". */
const VARIABLE_COUNT =
  /\b1d([2-6])(?: ?\+ ?([1-4]))?(?= )|\bas many(?= [^.]{1,60} as it has heads)/i
const PER_HEAD = / (?:as it has heads|(?:per|for each) head)\b/i

/** An order of attacks that a Multiattack's parts can't express becomes an ordinary action's steps. */
function stepsOf(
  { ways: [way, otherWay], hasTwoTargets }: Reading,
  sides = 0,
  more = 0,
): Steps | undefined {
  const [options, second] =
    way?.parts.flatMap((part) => Array<string[]>(part.count).fill(part.options)) ?? []
  if (!options || otherWay) return undefined
  if (hasTwoTargets && second)
    return [
      { do: 'use', options },
      { do: 'use', options: second, otherTarget: true },
    ]
  if (!sides || second) return undefined
  const certain: Steps = Array.from({ length: more }, () => ({ do: 'use', options }))
  return [
    { do: 'use', options },
    {
      do: 'each',
      target: { aim: 'self' },
      steps: [...certain, ...randomExtraUses(options, sides)],
    },
  ]
}

/** The engine asks only the first way that allows an attack, so ways that differ in form alone are made one. */
function withoutRepeats(ways: readonly Way[]): Way[] {
  const byParts = new Map<string, Way>()
  for (const way of structuredClone(ways)) {
    const isForm = way.when?.length === 1 && way.when[0]?.is === 'form'
    const key = JSON.stringify([way.parts, isForm || way.when])
    const [known, added] = [byParts.get(key)?.when?.[0], way.when?.[0]]
    if (known?.is === 'form' && added?.is === 'form')
      known.names = [...new Set([...known.names, ...added.names])]
    if (!byParts.has(key)) byParts.set(key, way)
  }
  return [...byParts.values()]
}

/**
 * Finds counts, names and the words that join them wherever they stand. What it does not understand
 * never adds an attack. Returns those parts of the text.
 */
export function readMultiattack(written: string, builder: AbilityBuilder): string[] {
  const reading: Reading = { builder, unread: [], ways: [] }
  builder.ability.multiattacks = []
  const [variable, sides, more] = VARIABLE_COUNT.exec(written) ?? []
  const text = written.replace(VARIABLE_COUNT, 'one').replace(PER_HEAD, '')
  const sentences = text.replace(/\.$/, '').split('. ')
  const afterHits: string[] = []
  for (const sentence of sentences) {
    if (isAboutHits(sentence) || (afterHits.length > 0 && !CHANGES_ATTACKS.test(sentence)))
      afterHits.push(sentence)
    else
      for (const clause of sentence.split(BETWEEN_CLAUSES)) {
        if (reading.ways.length <= MOST_WAYS && readClause(reading, clause)) continue
        reading.unread.push(clause)
      }
  }
  // Unknown words in front of its only list of attacks must not cost it those.
  const [first = ''] = text.split(/[.;] |\.$/)
  const unread = [...reading.unread]
  for (const { index } of first.matchAll(STARTS_LIST))
    if (reading.ways.length === 0) readClause(reading, first.slice(index))

  const { ability } = builder
  const { ways } = reading
  ability.missing &&= [...new Set(ability.missing)]
  if (afterHits.length > 0) unread.push(...readHits(builder, ways, `${afterHits.join('. ')}.`))
  const steps = stepsOf(reading, Number(sides ?? 0), Number(more ?? 0))
  const forEachHead = PER_HEAD.test(written) ? waysForEachHead(builder, ways) : undefined
  if (steps) ability.steps.push(...steps)
  else if (ways.length > 0) {
    const all = withoutRepeats(forEachHead ?? ways)
    ability.multiattacks = all
      .filter(({ parts }) => usesIn(parts) <= MOST_USES && parts.length <= MOST_PARTS)
      .slice(0, MOST_WAYS)
      .map(({ parts, when = [] }) => ({ parts, when: [...ability.when, ...when] }))
    const isLess = reading.hasTwoTargets || ((variable || PER_HEAD.test(written)) && !forEachHead)
    if (isLess || ability.multiattacks.length < all.length) return [written]
  }
  return [...new Set(unread)]
}
