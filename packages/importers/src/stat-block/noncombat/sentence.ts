import { CONDITIONS, CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { inAnySpelling } from '../grammar/wording.ts'
import { TOPICS } from './topics.ts'

const wholeWords = (sources: readonly string[], flags = ''): RegExp =>
  new RegExp(`(?<![\\w§])(?:${inAnySpelling(sources.join('|'))})(?!\\w)`, flags)

/** The words of the combat rules, and of what one creature does to another. */
const RULE_WORD = wholeWords([
  'damag\\w+|hp|hits?|attack\\w*|sav(?:es?|ing)|dc|checks?|roll\\w*|(?:dis)?advantage|bonus|penalt\\w+',
  '\\d*d\\d+|(?:re)?actions?|turns?|rounds?|initiative|surpris\\w+|recharg\\w+|traits?|abilit\\w+|levels?|score',
  'speed|mov(?:es?|ing|ement)|fl(?:y|ies|ying)|burrow\\w*|teleport\\w*|push\\w*|pull\\w*|knock\\w*|falls?|feet|foot|ft',
  'ac|armor class|covers?|resist\\w*|immun\\w+|vulnerab\\w+|ignor\\w+|(?:un)?affect\\w*|weapons?|spaces?|reach|size',
  'spells?|cast\\w*|concentrat\\w+|dispel\\w*|summon\\w*|curse[sd]?|proficien\\w+|blind|deaf|poison\\w*|aura|transform\\w*|polymorph\\w*',
  'die[sd]?|dead|death|kill\\w*|slay\\w*|slain|destroy\\w*|heal\\w*|(?:re)?gain\\w*|los(?:es?|ing)|tak(?:es?|ing)',
  'deal\\w*|suffer\\w*|becom\\w+|explo[ds]\\w+|burst\\w*|burn\\w*|suffocat\\w+|drown\\w*|asleep|flee\\w*|escap\\w+',
  "must|can't|unable|prevent\\w*|forc(?:es?|ed|ing)|compel\\w*|command\\w*|control\\w*|obey\\w*|instead|immediately",
  'darkness|(?:dim|bright) light|fog|obscur\\w+|difficult terrain|hid(?:es?|den|ing)|stealth|perception',
  'sees?|sight|(?:dark)?vision|(?:blind|true)sight|tremorsense|mounted|(?<=its |a |the )mount|rid(?:es?|er|ing)',
  'targets?|creatures?|foes?|enem(?:y|ies)|all(?:y|ies)|hostile|living|any(?:one|body)|clerics?|paladins?|spellcasters?',
  `(?:${CREATURE_TYPES.join('|')})s|undead`,
  ...CONDITIONS,
])

/** What stands in a sentence for the words that a topic has explained. */
const EXPLAINED = '_'

const HARMLESS_VERB =
  '(?:_|is|was|be|ha(?:s|ve)|does|do|(?:know|stay|need|require|remain|seem|appear|look|resemble|sense|understand|speak|read|tell|work|function|live|dwell|hear|smell|use|last|carr(?:y|ie)|wear|eat|drink|count|include|allow|extend|finishe|travel)s?)(?!\\w)'
const KNOWN_VERB = new RegExp(`(?<![a-z])(?:are |${HARMLESS_VERB})`)
const ADVERB = '(?:[a-z]{2,20}ly|also|only|even|then|still|always|never|otherwise|not) '
const NOUN = '(?!(?:of|in|on|to|from|with|as|at|by|for|and|or|that|is|are|can|has) )[a-z_-]{1,24}'
const CLAUSE_START = '(?:^|[,;:(] ?|\\b(?:and|or|but|then|while|if|unless|when|until) )'

/** A verb is known by its place: after "can", or with an "s" after the subject of a clause. */
const UNKNOWN_VERB = new RegExp(
  [
    `\\b(?:can|may|will) (?:${ADVERB})*(?!${ADVERB}|${HARMLESS_VERB})[a-z]`,
    `${CLAUSE_START}(?:§|it|s?he|which|(?:the|its|§'s|each|every|this|that|an?) (?:${NOUN} ){0,2}?${NOUN}) (?:${ADVERB})*(?!${HARMLESS_VERB}|(?:its|as|this|unless) )[a-z]{2,24}(?<![su])s\\b`,
    `(?:,|\\band|\\bbut|\\bthen) (?!${HARMLESS_VERB}|as )[a-z]{2,24}s (?:an?|the|its|all|each|any|it)\\b`,
  ].join('|'),
)

/** No conjunction or punctuation, after which something else could be said. */
const ONE_CLAUSE =
  "(?:(?!\\b(?:and|but|then|while|if|unless|when|or)\\b)[\\w§' +-]|\\((?:[\\dd +-]{1,12}|[a-z]{1,14})\\)){1,200}"

const compiled = (sources: readonly string[]): RegExp =>
  wholeWords(
    sources.map((source) => source.replaceAll('~', ONE_CLAUSE)),
    'g',
  )

const PATTERNS = TOPICS.map(({ about, explains = [] }) => ({
  about: compiled(about),
  explained: compiled([...about, ...explains]),
}))

/**
 * Whether the sentences are on topics that fights here lack, and say nothing else: once the words
 * that those topics explain are gone, no rule word and no unknown verb is left.
 */
export function areNoncombat(sentences: readonly string[]): boolean {
  const texts = sentences.map((sentence) => sentence.toLowerCase().replace(/^\s+|[.\s]$/g, ''))
  const topics = PATTERNS.filter(({ about }) => texts.some((text) => text.search(about) >= 0))
  return (
    topics.length > 0 &&
    texts.every((text) => {
      const isExplained = new Uint8Array(text.length)
      for (const { explained } of topics)
        for (const { index, 0: words } of text.matchAll(explained))
          isExplained.fill(1, index, index + words.length)
      const rest = text
        .replace(/./gs, (letter, at) => (isExplained[at] ? EXPLAINED : letter))
        .replace(/_+/g, EXPLAINED)
      return KNOWN_VERB.test(rest) && !RULE_WORD.test(rest) && !UNKNOWN_VERB.test(rest)
    })
  )
}

/** For one sentence of an ability that may do other things, such as how its disease is cured. */
export const isNoncombatSentence = (sentence: string): boolean => areNoncombat([sentence])
