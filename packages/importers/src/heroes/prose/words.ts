import { CONDITIONS, SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'

const WHOLE_WORDS = [
  '\\d*d\\d+',
  'ac',
  'dc',
  'feats?',
  ...CONDITIONS,
  ...Object.values(SCORE_NAMES),
]
const STARTS_OF_WORDS =
  'action advantage allies ally armor armour athletics acrobatics attack aura benefit cantrip cast charge concentrat condition cover creature damag disadvantage enem feet fight fly foe foot form heal hid hit immun initiative inspiration move perception rag reaction reroll resist roll round sav score shield speed spell stealth summon surpris target teleport turn weapon'

const FIGHT_WORDS = new RegExp(
  `\\b(?:(?:${WHOLE_WORDS.join('|')})\\b|${STARTS_OF_WORDS.replaceAll(' ', '|')})`,
  'i',
)
/** Words by which one sentence limits another. */
const LIMIT_WORDS =
  /\b(?:if|when(?:ever)?|while|until|unless|only|once|times|rest|must|except|instead|choose|lasts?|ends?|minutes?|hours?|days?|uses?)\b/i

/** Only English text that names nothing of a fight has no bearing on one. */
export function bearsOnFight(text: string): boolean {
  return FIGHT_WORDS.test(text) || !/\byour?\b/i.test(text)
}

export function isFlavour(words: string): boolean {
  return !FIGHT_WORDS.test(words) && !LIMIT_WORDS.test(words)
}
