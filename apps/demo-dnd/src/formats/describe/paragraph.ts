import { capitalized } from '../words.ts'
import { NOUNS } from './context.ts'
import { type Sentence, sentenceText } from './sentences.ts'

const NAMED = `(${Object.values(NOUNS).join('|')})(’s)?`
const UNNAMED = '(creatures?|foes?|ally|allies)'
const THING = '(?:the|that) (?:effect|spell|area|attack|grapple|damage|\\w+ condition)'
const MENTION = new RegExp(`\\b(?:${NAMED}|${UNNAMED}|${THING})\\b`, 'g')

/** Where "it" can't be taken for the creature that was named last. */
const OBJECT_PLACE = /\b(?:toward|see|by|against|to|targets .* that) $/

/**
 * "It" is always the first creature of a sentence, and `topic` if the sentence names no other.
 * Also returns the topic for the next sentence.
 */
export function withPronouns(text: string, topic?: string): [string, string | undefined] {
  const mentions = [...text.matchAll(MENTION)]
  // "That creature" points back to one that had no name.
  const creatureIn = ([, named, , unnamed]: RegExpMatchArray): string | undefined =>
    unnamed ? NOUNS.other : named
  const creatures = mentions.flatMap((mention) => creatureIn(mention) ?? [])
  const [first] = creatures
  const isAlone = new Set(creatures).size === 1
  const opensWithCreature = !!mentions[0] && !!creatureIn(mentions[0])
  let last = isAlone && opensWithCreature ? topic : undefined
  const changed = text.replace(MENTION, (...match) => {
    const [words, named, owns, , at] = match
    const isObject = !!last && !owns && OBJECT_PLACE.test(text.slice(0, at))
    const isClear = named && named === first && (named === last || isObject)
    last = creatureIn(match) ?? last
    return isClear ? (owns ? 'its' : 'it') : words
  })
  return [changed, isAlone ? first : undefined]
}

export function paragraph(sentences: readonly Sentence[]): string {
  let topic: string | undefined
  return sentences
    .map((sentence) => {
      const [text, next] = withPronouns(sentenceText(sentence), topic)
      topic = next
      return `${capitalized(text)}.`
    })
    .join(' ')
}
