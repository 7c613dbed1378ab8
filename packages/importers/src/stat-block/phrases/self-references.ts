import { distance } from 'fastest-levenshtein'
import { replacePhrases, SELF } from '../grammar/grammar.ts'

/** How a creature's prose refers to it. */
export interface SelfReferences {
  /** The text with `SELF` for each mention. */
  readonly mark: (text: string) => string
  /** The name to show in place of `SELF`. */
  readonly name: string
}

const WORD = "\\p{L}[\\p{L}'-]{0,29}"
const AUXILIARY = "(?:can(?:not)?|[a-z]{2,6}n't|has|is|does|must|may|makes|takes|gains|uses)"

/** A word that is used as a subject or an owner. */
const SUBJECT = new RegExp(
  `(?<![\\p{L}'-])(${WORD}?)(?='s | ${AUXILIARY} |(?= (?:\\w+ly )?[a-z]+(?:s|ed)\\b)(?<=(?:^|\\b[Tt]he (?:${WORD} ){0,2})${WORD}))`,
  'gu',
)

/**
 * A sentence that opens like this is about the creature if it has a word of its name, or if it is
 * the entry's first. A succubus is "the fiend", and a renamed stat block keeps its old name.
 */
const OPENING = new RegExp(
  `(?:^|(?<=\\. ))(?:The|This) (?!target|creature|attacker|rider|wielder|wearer)((?:${WORD}(?<!'s) )?${WORD}?)(?='s (?:innate |spell ?casting|weapon attacks)| (?:makes (?:an?|one|two|three|four|five|\\d)|can (?!be )\\w+|has (?:advantage|resistance)|attacks|uses|casts (?:an?|one)|exhales)\\b)`,
  'gu',
)

/** Only a creature does these, so "the kobold hits" is a Kobold Chief. A rider's name has its mount's. */
const ACTOR =
  /\bthe (?:[\w-]{1,30} )?[\w-]{1,30}(?= (?:can(?:'t)?|hits|makes|uses) |'s (?:allies|next turn))/gi
const HAS_CREATURE =
  /\b(?:rider|lancer|tamer|handler|herder|keeper|master|hunter|slayer|summoner)\b/

const OPENING_PRONOUN = /^(?:(?:It|He|She|The (?:creature|monster))\b|(Its|His|Her)(?= ))/

/** After one of these, the name is that of another creature of its kind. */
const ANOTHER =
  /\b(?:an?|another|other|each|every|any|all|no|one|two|new|second|single|that|its|his|her|their|friendly|allied|nearest|original|normal|ordinary|different|larger|smaller|\d+) $/i

const STARTS_SENTENCE = /(?:^|[.:] )$/
const STARTS_CLAUSE = /(?:^|[.:,] |\b(?:if|when|whenever|while) )$/i
const BEFORE_OBJECT = /\b(?:of|by|from|to|toward|hits|touches|see|hear|understand) $/
const AFTER_SUBJECT = new RegExp(`^(?:'s | (?:${AUXILIARY}|have|are|do) | (?:\\w+ly )?[a-z]+s\\b)`)
/** "Ghouls can climb" is about all ghouls, but "Ghouls within 30 feet" is about others. */
const AFTER_ALL_OF_KIND = /^ (?!(?:within|in|that|who|of|and|or|with|near|under|\w+ed) )[a-z]/
const ARRIVES = /^ (?:rises|appears|forms|emerges|hatches|erupts|bursts|is (?:born|created))\b/
const AFTER_OBJECT = /^(?:[.,:;)]|$| (?:and|or|that|with|for|until|in|when|while|to)\b)/

const escaped = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
const anyOf = (words: readonly string[]): string => `(?:${words.map(escaped).join('|')})`
const wordsOf = (text: string): string[] => text.match(/[\p{L}\d][\p{L}\d'-]*/gu) ?? []
const lastOf = (text: string): string => wordsOf(text.toLowerCase()).at(-1) ?? ''

function commonestFirst(words: readonly string[]): string[] {
  const counts = new Map<string, number>()
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1)
  return [...counts].sort((one, other) => other[1] - one[1]).map(([word]) => word)
}

/** "The mage" is an archmage, but "the end" is no fiend. */
const standsFor = (word: string, nameWord: string): boolean =>
  word === nameWord ||
  (word.length >= 4 && nameWord.endsWith(word)) ||
  (word.length >= 7 && !word.endsWith('s') && distance(word, nameWord) === 1)

/**
 * The nouns that stand for the creature, the commonest first. Not every word of its name does: "the
 * drake" of a Drake Rider is its mount.
 */
function nounsOf(name: string, texts: readonly string[], openers: readonly string[]): string[] {
  const words = wordsOf(name).filter((word) => !/^(?:the|of|creature|target)$/.test(word))
  const lastWords = name.split(/[,(]| - | the /).map((part) => lastOf(part.split(' of ')[0] ?? ''))
  const epithet = wordsOf(/ of (?:the )?\S+/.exec(name)?.[0] ?? '')
  const isInName = (noun: string): boolean =>
    !epithet.includes(noun) && words.some((word) => standsFor(noun, word))
  const subjects = texts
    .flatMap((text) => text.match(SUBJECT) ?? [])
    .map((word) => word.toLowerCase())
  const nouns = commonestFirst([...openers, ...subjects])
    .filter(isInName)
    .filter(
      (noun, rank) =>
        rank === 0 || openers.includes(noun) || lastWords.some((word) => standsFor(noun, word)),
    )
  return [...nouns, ...lastWords.slice(0, 1).filter((word) => words.includes(word))]
}

/** A noun, with any words of the name before it and the name's "of the Deep" after it. */
function mentionOf(name: string, nouns: readonly string[]): RegExp {
  const words = wordsOf(name).filter((word) => !/^(?:the|of)$/.test(word))
  const epithet = /,? (?:of|the) [^,(]*[^,( ]/.exec(name)?.[0]
  return new RegExp(
    `(?<![\\w'-])(?:(the|this|an?) )?((?:${anyOf(words)} ){0,5}${anyOf(nouns)})(s'?)?${epithet ? `(?:${escaped(epithet)})?` : ''}(?![\\w-])`,
    'gi',
  )
}

/** Whether a mention with no "the" is of the creature itself, going by the words around it. */
function isSelf(article: string, plural: string, before: string, after: string): boolean {
  if (ANOTHER.test(before)) return false
  if (plural) return !article && STARTS_SENTENCE.test(before) && AFTER_ALL_OF_KIND.test(after)
  if (article)
    return STARTS_CLAUSE.test(before) && AFTER_SUBJECT.test(after) && !ARRIVES.test(after)
  return AFTER_SUBJECT.test(after) || (BEFORE_OBJECT.test(before) && AFTER_OBJECT.test(after))
}

export function selfReferencesOf(fullName: string, texts: readonly string[]): SelfReferences {
  const name = fullName.slice(0, 100).replace(/’/g, "'").toLowerCase()
  const openings = texts.flatMap((text) => [...text.matchAll(OPENING)])
  const actors = HAS_CREATURE.test(name) ? [] : texts.flatMap((text) => text.match(ACTOR) ?? [])
  const nouns = nounsOf(
    name,
    texts,
    [...openings.map(([, words = '']) => words), ...actors].map(lastOf),
  )
  const aliases = commonestFirst(
    openings.flatMap(({ index, 1: words = '' }) => (index === 0 ? words.toLowerCase() : [])),
  ).filter((alias) => wordsOf(alias).some((word) => !wordsOf(name).includes(word)))
  const mention = mentionOf(name, nouns.length > 0 ? nouns : [SELF])
  const uses = texts.flatMap((text) => [...text.matchAll(mention)])
  const usual = uses.filter(([, , words = '']) => lastOf(words) === nouns[0])
  // A proper name has a capital and no article.
  const isProper =
    usual.length > 0 && usual.every(([, the, words = '']) => !the && /\p{Lu}\S*$/u.test(words))
  const [shown = aliases[0] ?? name.split(/[,(]/)[0]?.trim()] = commonestFirst(
    usual.map(([, , words = '']) => (isProper ? words : words.toLowerCase())),
  )

  const otherNames = [...aliases.map((alias) => `the ${alias}`), 'this creature']
  const markName = (text: string): string => {
    let isKnown = false
    return text.replace(mention, (found, article = '', words, plural = '', at: number) => {
      const before = text.slice(Math.max(0, at - 20), at)
      const after = text.slice(at + found.length, at + found.length + 40)
      const isOwner =
        plural === "s'" || (plural && /^ (?:next turn|turn|space|choice)\b/.test(after))
      if (/^th/i.test(article)) {
        // "The Ethereal Plane" is no Ethereal Drake, and "the wolves" are others.
        if ((plural && !isOwner) || (/^ [A-Z]/.test(after) && /^[A-Z]/.test(words))) return found
      } else if (!isProper || article || plural) {
        const isTitle = /^[A-Z]/.test(words) && !STARTS_SENTENCE.test(before)
        // Once an entry has said "the ghoul", "a ghoul" is another one.
        if (isTitle || (isKnown && (article || plural))) return found
        if (!isSelf(article, plural, before, after)) return found
      }
      isKnown ||= /^th/i.test(article)
      return isOwner ? `${SELF}'s` : SELF
    })
  }

  return {
    name: isProper ? `${shown}` : `the ${shown}`,
    mark: (text) =>
      markName(replacePhrases(text, otherNames, () => SELF)).replace(OPENING_PRONOUN, (_, owner) =>
        owner ? `${SELF}'s` : SELF,
      ),
  }
}
