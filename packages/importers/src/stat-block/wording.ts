import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'

/** Words that begin another clause, or that say something happens in a fight. */
const SIGNIFICANT_WORDS = [
  'and|or|but|then|while|if|unless|when|whenever|until|which|who|that|plus|also|after|before|except|as|so',
  "is|are|be|becomes?|ha(?:s|ve)|can|can't|cannot|must|may|no|not|never|each|every|everyone|any|all",
  'damage|die[sd]?|dead|death|kill\\w*|slay\\w*|slain|destroy\\w*|hurts?|harms?|heal\\w*|(?:re)?gain\\w*',
  'los(?:es?|ing)|tak(?:es?|ing)|deal\\w*|mak(?:es?|ing)|suffer\\w*|attack\\w*|saves?|saving|cast\\w*',
  '(?:dis)?advantage|speed|teleport\\w*|summon\\w*|push\\w*|pull\\w*|knock\\w*|mov(?:es?|ing)|immun\\w*|resist\\w*',
  'darkness|fog|obscur\\w*|difficult|targets?|creatures?|foes?|enem(?:y|ies)|all(?:y|ies)|twice|double\\w*',
  ...CONDITIONS,
].join('|')

const SIGNIFICANT_WORD = new RegExp(`(?:^| )(?:${SIGNIFICANT_WORDS})(?= |$)`, 'i')

/**
 * Whether the words are only a name or a description. This keeps "…" from swallowing a clause with
 * rules in it.
 */
export const isFlavorText = (words: string): boolean => !SIGNIFICANT_WORD.test(words)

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
