import { spellNamed } from '@encounter-lab/content/spells/book.ts'
import { addSpells } from '../clauses/casting.ts'
import { formName } from '../clauses/shape-shifting.ts'
import { spellsOf } from '../clauses/spell-names.ts'
import { countOf } from '../grammar/grammar.ts'
import { isAdjective, matchNames, stemsOf } from '../phrases/names.ts'
import { readTests } from '../phrases/test-phrases.ts'
import type { AbilityBuilder, Tests } from '../prose/ability-builder.ts'
import { hasAttack } from './names.ts'

/** One word or phrase of a Multiattack, as far as it says what is used and how often. */
export interface Token {
  readonly is:
    | 'count'
    | 'times'
    | 'name'
    /** "Melee" or "ranged". */
    | 'kind'
    | 'attack'
    | 'verb'
    | 'with'
    | 'and'
    | 'or'
    | 'then'
    | ','
    | ':'
    | 'combination'
    | 'any'
    | 'other'
    | 'either'
    | 'oneOfEach'
    | 'replace'
    | 'inPlaceOf'
    | 'when'
    | 'unknown'
  readonly text: string
  /** Where it starts in its clause. */
  readonly at: number
  readonly count?: number
  readonly names?: readonly string[]
  readonly tests?: Tests
}

type Meaning = Omit<Token, 'text' | 'at'> | 'nothing' | undefined
type Phrase = readonly [
  source: string,
  meaning: Token['is'] | 'nothing' | ((builder: AbilityBuilder, ...groups: string[]) => Meaning),
]

export const COUNT = '(?:\\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)'
const SUBJECT = '(?:it|s?he|they|§)'
const OWNER = "(?:its|his|her|their|§'s)"

const COUNTS: Readonly<Record<string, number>> = { both: 2, 'a pair of': 2, twice: 2, thrice: 3 }
export const numberOf = (word: string): number =>
  COUNTS[word.toLowerCase()] ?? (/^(?:an?|a single|once)$/i.test(word) ? 1 : countOf(word))

const named = (names: readonly string[]): Meaning =>
  names.length > 0 ? { is: 'name', names } : undefined

const castersOf = ({ context: { alreadyRead = [] } }: AbilityBuilder) =>
  alreadyRead.filter(({ casting }) => casting)

const spellsKnownTo = (builder: AbilityBuilder): string[] =>
  castersOf(builder).flatMap(({ casting }) => casting?.spells.map(({ name }) => name) ?? [])

function namedSpell(builder: AbilityBuilder, words = ''): Meaning {
  const spells = spellsOf(words) ?? []
  if (spells.length > 0) addSpells(builder, spells)
  return named(spells.map(({ name }) => name))
}

function inForm(_: AbilityBuilder, list = ''): Meaning {
  const names = list.split(/,? (?:or|and) |, /i).map(formName)
  return { is: 'when', tests: [{ is: 'form', names, self: true }] }
}

function provided({ ability }: AbilityBuilder, phrase = ''): Meaning {
  const { tests = [] } = readTests(phrase, ability.name, true) ?? {}
  return tests.length > 0 && tests.every(({ self }) => self) ? { is: 'when', tests } : undefined
}

const FORMS = '((?:\\w+, ){0,3}\\w+(?:,? (?:or|and) \\w+)?) forms?'

/** The first that fits is taken. */
const PHRASES: readonly Phrase[] = [
  // The engine asks these of every ability: that it has a use left, its weapon, its form, a target.
  [
    `(?:if|when|while|provided) (?:(?:${SUBJECT}|(?:${OWNER} |the |that )?[\\w'-]+(?: [\\w'-]+){0,2}?)(?: is|'s| are) )?(?:available|able(?: to)?|possible|recharged|in the appropriate form)|if ${SUBJECT} can(?=[,;)]|$| and| then)`,
    'nothing',
  ],
  [
    `if ${SUBJECT} (?:has an? \\w+ drawn|is grappling a creature)(?=,? ${SUBJECT} can also )`,
    'nothing',
  ],
  [`(?:(?:while|when|if) (?:${SUBJECT} is )?)?in (?:${OWNER} )?${FORMS}`, inForm],
  [`\\(${FORMS}(?: only)?\\)`, inForm],
  [
    `(?:while|when|if) (?:${SUBJECT} is )?flying`,
    () => ({ is: 'when', tests: [{ is: 'aloft', self: true }] }),
  ],
  ['(?:if|while|when) ([^,]{1,100})(?=,)', provided],
  ["spellcasting to cast ([\\w' ]{1,60}?(?: \\(level \\d version\\))?)(?= or |,|$)", namedSpell],
  [
    '(?<=casts? (?:an? |one )?)(?:spell|cantrip)(?<=(spell|cantrip))',
    (builder, kind) =>
      named(
        /spell/i.test(kind)
          ? castersOf(builder).map(({ name }) => name)
          : spellsKnownTo(builder).filter((name) => spellNamed(name)?.level === 0),
      ),
  ],
  [`(?:per|each|every|on ${OWNER}|in a) (?:turn|round)`, 'nothing'],
  ['one (?:attack )?(?:of|with) each(?=,|$| or )', 'oneOfEach'],
  ['(?:in )?any (?:combination|mix)(?: of)?(?: the two| them| these)?', 'combination'],
  ['one or (?:both|more)|any or all|any|each', 'any'],
  [
    '(?:in (?:the )?place|instead|in lieu) of|(?<=substitut.{1,80})for|(?:as|for)(?= one of )',
    'inPlaceOf',
  ],
  ['(?:be )?(?:replac(?:es?|ed|ing)|substitut(?:es?|ed|ing)|swaps?|fore?go(?:es)?)', 'replace'],
  [
    `(once|twice|thrice)(?:(?<=once) each)?|(${COUNT}) times`,
    (_, word, count) => ({ is: 'times', count: numberOf(word || count || '') }),
  ],
  [
    `(?<=${COUNT} |an? |with )uses? of|(?<=${COUNT} )uses?|(?<=(?:attacks?|once|twice|${COUNT}) (?:with|using) )an?|\\([a-d]\\)|\\)`,
    'nothing',
  ],
  [
    `a pair of|a single|both|an?|${COUNT}`,
    (_, word = '') => ({ is: 'count', count: numberOf(word) }),
  ],
  [
    `(?:before|after)(?: or (?:after|before))? (?:attacking|(?:making |${SUBJECT} makes )?(?:${OWNER}|the|th[eo]se) attacks)`,
    'nothing',
  ],
  ['and then|then|followed by|before', 'then'],
  ['and/or|or|alternat(?:iv)?ely|otherwise|instead', 'or'],
  ['and|plus|as well as|along with|also|in addition|additionally', 'and'],
  [',', ','],
  [':|\\(|--?|consisting of', ':'],
  ['melee|ranged|primary', 'kind'],
  ['attacks?|attacking', 'attack'],
  ['mak(?:es?|ing)|uses?|casts?|takes?|performs?|throws?|fires?|hurls?|shoots?', 'verb'],
  ['with|using|to|by', 'with'],
  ['other', 'other'],
  [`(?<=and (?:makes |uses )?)either(?= (?:${COUNT}|an?) )`, 'either'],
  [
    `${OWNER}|${SUBJECT}|the|can|may|either|up to|of|which|th[eo]se|them|weapons?|actions?|additional|extra|separate|(?:in )?total|in any order`,
    'nothing',
  ],
]

const LEXICON = PHRASES.map(([source, meaning]) => ({
  regex: new RegExp(`(?:${source})(?:(?<![\\w§])|(?![\\w']|-\\w))`, 'iy'),
  meaning,
}))

const WORD = /[\p{L}\d+][\p{L}\d']*(?:-[\p{L}\d]+)*|\S/uy
const MOST_NAME_WORDS = 6

function wordEnds(text: string, from: number): number[] {
  const ends: number[] = []
  for (let at = from; at < text.length && ends.length < MOST_NAME_WORDS; ) {
    WORD.lastIndex = at
    const word = WORD.exec(text)?.[0] ?? ' '
    if (ends.length > 0 && !/[\p{L}\d]/u.test(word)) break
    ends.push(at + word.length)
    at += word.length + 1
    if (text[at - 1] !== ' ') break
  }
  return ends
}

function phraseAt(
  text: string,
  at: number,
  builder: AbilityBuilder,
): [Meaning, number] | undefined {
  for (const { regex, meaning } of LEXICON) {
    regex.lastIndex = at
    const [found, ...groups] = regex.exec(text) ?? []
    if (!found) continue
    const given =
      typeof meaning === 'function'
        ? meaning(builder, ...(groups.length > 0 ? groups.map((one) => one ?? '') : [found]))
        : meaning === 'nothing'
          ? meaning
          : { is: meaning }
    if (given) return [given, at + found.length]
  }
  return undefined
}

/** A name that is written in full may hold any word, as "Grab and Throw" does. */
function fullNameAt(
  text: string,
  at: number,
  names: ReadonlyMap<string, readonly string[]>,
): [Meaning, number] | undefined {
  const ends = wordEnds(text, at)
  const candidates = names.get(stemsOf(text.slice(at, ends[0]))[0] ?? '') ?? []
  const keys = candidates.map((name) => stemsOf(name).join(' '))
  for (const end of keys.length > 0 ? ends.reverse() : []) {
    const words = text.slice(at, end)
    if (
      /^(?:its|her|his|their|the|an?) | attacks?$|^(?:melee|ranged|weapon|attacks?|spellcasting)$/i.test(
        words,
      )
    )
      continue
    if (keys.includes(stemsOf(words).join(' '))) return [named(matchNames(words, candidates)), end]
  }
  return undefined
}

/** The most words from here on that are a loose name, or else all those up to the next known one. */
function wordsAt(
  text: string,
  at: number,
  names: readonly string[],
  builder: AbilityBuilder,
): [Meaning, number] {
  const all = wordEnds(text, at)
  const known = all.findIndex((end) => phraseAt(text, end + 1, builder))
  const ends = known < 0 ? all : all.slice(0, known + 1)
  for (const end of ends.toReversed()) {
    const found = matchNames(text.slice(at, end), names)
    const attacks = found.filter((name) => hasAttack(builder, [name]))
    if (found.length > 0) return [named(attacks.length > 0 ? attacks : found), end]
  }
  return [{ is: 'unknown' }, ends.at(-1) ?? text.length]
}

export function tokensOf(text: string, builder: AbilityBuilder): Token[] {
  const own = [...builder.context.names, ...castersOf(builder).map(({ name }) => name)].filter(
    (name) => !/^multi-?attack/i.test(name),
  )
  const byFirstWord = new Map<string, string[]>()
  for (const name of [...own, ...spellsKnownTo(builder)]) {
    const [first = ''] = stemsOf(name)
    byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), name])
  }
  const tokens: Token[] = []
  for (let at = 0; at < text.length; ) {
    if (text[at] === ' ') {
      at++
      continue
    }
    const [meaning, end] =
      fullNameAt(text, at, byFirstWord) ??
      phraseAt(text, at, builder) ??
      wordsAt(text, at, own, builder)
    if (meaning && meaning !== 'nothing') tokens.push({ ...meaning, at, text: text.slice(at, end) })
    at = end
  }
  // The word in "one rock throwing attack" only describes.
  return tokens.filter(
    ({ is, text }, at) =>
      !(
        is === 'unknown' &&
        /^[a-z]+$/i.test(text) &&
        isAdjective(text) &&
        tokens[at - 1]?.is === 'name' &&
        tokens[at + 1]?.is === 'attack'
      ),
  )
}
