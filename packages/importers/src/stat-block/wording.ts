import { CONDITIONS } from '@encounter-lab/rules-5e/schema/terms.ts'

/** Words that begin another clause, or that say something happens in a fight. */
const TELLING = [
  'and|or|but|then|while|if|unless|when|whenever|until|which|who|that|plus|also|after|before|except|as|so',
  "is|are|be|becomes?|ha(?:s|ve)|can|can't|cannot|must|may|no|not|never|each|every|everyone|any|all",
  'damage|die[sd]?|dead|death|kill\\w*|slay\\w*|slain|destroy\\w*|hurts?|harms?|heal\\w*|(?:re)?gain\\w*',
  'los(?:es?|ing)|tak(?:es?|ing)|deal\\w*|mak(?:es?|ing)|suffer\\w*|attack\\w*|saves?|saving|cast\\w*',
  '(?:dis)?advantage|speed|teleport\\w*|summon\\w*|push\\w*|pull\\w*|knock\\w*|mov(?:es?|ing)|immun\\w*|resist\\w*',
  'darkness|fog|obscur\\w*|difficult|targets?|creatures?|foes?|enem(?:y|ies)|all(?:y|ies)|twice|double\\w*',
  ...CONDITIONS,
].join('|')

const TELLING_WORD = new RegExp(`(?:^| )(?:${TELLING})(?= |$)`, 'i')

/** Whether words only name or colour something. No clause passes, so that none goes by unread. */
export const isIdleGap = (words: string): boolean => !TELLING_WORD.test(words)

export const WORD = "[a-z§][a-z'-]{0,24}(?![\\w'-])"

/** What "…" stands for in a pattern, provided that it is idle. */
export const GAP = `(?:${WORD} ){0,7}?${WORD}`

/** After "and", "or" or a comma: what follows goes on with a list, and begins no clause. */
export const NO_CLAUSE = '(?!§|it\\b|the\\b|[a-z]{1,24}(?:s|ing)\\b)'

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

const SPELLED = new RegExp(`\\b(?:${Object.keys(SPELLINGS).reverse().join('|')})\\b`, 'g')

export function inAnySpelling(source: string): string {
  return source.replace(SPELLED, (words) => `(?:${SPELLINGS[words]})`)
}

/** Verbs as they follow a subject, "or", or a comma. */
export const BE = '(?:is|are|be|being|becomes?|becoming)(?: also| magically| instantly)?'
export const TAKE = '(?:(?:tak(?:es?|ing)|suffer(?:s|ing)?))'
export const HAVE = '(?:has|have|having|gains?|suffers?)'

export const VICTIM = '(?:creature|target)'
export const AS_BONUS = 'as a bonus action'
