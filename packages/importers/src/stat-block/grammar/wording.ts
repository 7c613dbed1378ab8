import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'

const wordFinder = (words: readonly string[]): RegExp =>
  new RegExp(`(?<![\\w'])(?:${words.join('|')})(?![\\w'])`, 'i')

/** Words that say something happens in a fight. */
const RULE_WORDS = [
  "can|can't|cannot|must|may|never|except",
  'damage|die[sd]?|dead|death|kill\\w*|slay\\w*|slain|destroy\\w*|hurts?|harms?|heal\\w*|(?:re)?gain\\w*',
  'los(?:es?|ing)|tak(?:es?|ing)|deal\\w*|mak(?:es?|ing)|suffer\\w*|attack\\w*|saves?|saving|cast\\w*',
  '(?:dis)?advantage|speed|teleport\\w*|summon\\w*|push\\w*|pull\\w*|knock\\w*|mov(?:es?|ing)|immun\\w*|resist\\w*',
  'darkness|fog|obscur\\w*|difficult|twice|double\\w*',
  ...CONDITIONS,
]

/** The same, but these may also be in a name, as in "its Leap". */
const RULE_WORDS_OR_NAMES = [
  'only|until|\\d+|\\d*d\\d+|hit points?|hp|(?:re)?actions?|turn|cured?|cursed?|diseased?|swallow\\w*|engulf\\w*',
  'attach\\w*|transform\\w*|polymorph\\w*|leaps?|jumps?|flies|dives?|burrows?|charges|swims?|dispel\\w*|concentrat\\w*',
]

/** Words that make what stands near them depend on something. */
const CONDITIONAL_WORDS = [
  'if|unless|when|whenever|while|after|before|once|provided|instead|except|otherwise|per|as long as',
  '(?:each|every|next|first) (?:time|round|minute|hour|day)|for (?:each|every)|at the (?:start|end|beginning)',
]

/** Words that begin another clause, or that name who is in one. */
const CLAUSE_WORDS = [
  'and|or|but|then|until|which|who|that|plus|also|as|so|is|are|be|becomes?|ha(?:s|ve)|no|not',
  'each|every|everyone|any|all|targets?|creatures?|foes?|enem(?:y|ies)|all(?:y|ies)',
]

const RULE_WORD = wordFinder([...RULE_WORDS, ...RULE_WORDS_OR_NAMES, ...CONDITIONAL_WORDS])
const CONDITIONAL_WORD = wordFinder(CONDITIONAL_WORDS)
const NO_NAME = wordFinder([...RULE_WORDS, ...CONDITIONAL_WORDS, ...CLAUSE_WORDS])

/** If not, the words only describe how something looks or sounds, and can be passed over. */
export const mayHoldRule = (words: string): boolean => RULE_WORD.test(words)

export const hasAttackRoll = (text: string): boolean => /to hit\b|attack roll:/i.test(text)

export const isConditional = (words: string): boolean => CONDITIONAL_WORD.test(words)

const SECOND_CLAUSE =
  /(?:\b(?:and|but|then) |[;(] ?)(?:the|it|§|each) (?!can (?:see|have)|is grappling|object|creature|other).*/i

/** A clause with a subject of its own, which says something more even if none of its words is known. */
export const secondClauseIn = (words: string): string | undefined => SECOND_CLAUSE.exec(words)?.[0]

/** Whether the words are only a name or a description, so that "…" may stand for them. */
export const isFlavorText = (words: string): boolean => !NO_NAME.test(words)

export const WORD = "[a-z§][a-z'-]{0,24}(?![\\w'-])"

/** What "…" matches in a pattern. The match must also pass `isFlavorText`. */
export const FLAVOR_WORDS = `(?:${WORD} ){0,7}?${WORD}`

/** A lookahead for use after "and", "or" or a comma: the next word continues a list. */
export const NOT_A_NEW_CLAUSE = '(?!§|it\\b|the\\b|[a-z]{1,24}(?:s|ing)\\b)'

/** Each of these in a pattern stands for all the ways to write it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  it: 'it|s?he|her|him',
  its: 'its|her|his|their',
  itself: '(?:it|her|him)self',
  "can't": "can'?s?t|cannot",
  "isn't": "isn'?s?t|is not",
  "doesn't": "doesn'?s?t|does not",
  'saving throw': 'saving throw|save',
  'saving throws': 'saving throws|saves',
  'the save': 'the (?:saving throw|save)',
  'hit points': 'hit points|hp',
  toward: 'towards?',
  centered: 'cent(?:ere|re)d',
}

const WORDS_WITH_VARIANTS = new RegExp(
  `\\b(?:${Object.keys(SPELLINGS).reverse().join('|')})\\b`,
  'g',
)

export function inAnySpelling(source: string): string {
  return source.replace(WORDS_WITH_VARIANTS, (words) => `(?:${SPELLINGS[words]})`)
}

/** Verbs as they follow a subject, "or", or a comma. */
export const BE = '(?:is|are|be|being|becomes?|becoming)(?: also| magically| instantly)?'
export const TAKE = '(?:(?:tak(?:es?|ing)|suffer(?:s|ing)?))'
export const HAVE = '(?:has|have|having|gains?|suffers?)'

export const TARGET_NOUN = '(?:creature|target)'
export const AS_BONUS = 'as a bonus action'
