import { CONDITIONS } from '../../rules/fifth/vocabulary/terms.ts'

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

/** A word that only names or colours something. */
export const IDLE_WORD = `(?!(?:${TELLING})(?![\\w-]))[a-z§][a-z'-]{0,24}(?![\\w'-])`

/** Each of these in a pattern stands for all the ways to write it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  // No clause fits in here, so that none can be passed over unread.
  '…': `${IDLE_WORD}(?: ${IDLE_WORD}){0,7}?`,
  it: 'it|s?he|her|him',
  its: 'its|her|his|their',
  itself: '(?:it|her|him)self',
  "can't": "can't|cannot",
  "isn't": "isn't|is not",
  "doesn't": "doesn't|does not",
  'saving throw': 'saving throw|save',
  'saving throws': 'saving throws|saves',
  'the save': 'the (?:saving throw|save)',
  'hit points': 'hit points|hp',
  toward: 'towards?',
  centered: 'cent(?:ere|re)d',
}

const SPELLED = new RegExp(
  `…|\\b(?:${Object.keys(SPELLINGS).slice(1).reverse().join('|')})\\b`,
  'g',
)

export function inAnySpelling(source: string): string {
  return source.replace(SPELLED, (words) => `(?:${SPELLINGS[words]})`)
}

/** Verbs as they follow a subject, "or", or a comma. */
export const BE = '(?:is|are|be|being|becomes?|becoming)(?: also| magically| instantly)?'
export const TAKE = '(?:(?:tak(?:es?|ing)|suffer(?:s|ing)?))'
export const HAVE = '(?:has|have|having|gains?|suffers?)'

export const VICTIM = '(?:creature|target)'
export const AS_BONUS = 'as a bonus action'
