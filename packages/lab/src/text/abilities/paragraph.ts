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
  // "That creature" points back to one that had no name.
  const creatureIn = ([, named, , unnamed]: readonly string[]): string | undefined =>
    unnamed ? NOUNS.other : named
  const mentions = [...text.matchAll(MENTION)]
  const creatures = mentions.flatMap((mention) => creatureIn(mention) ?? [])
  const [first] = creatures
  const opensWithCreature = !!mentions[0] && !!creatureIn(mentions[0])
  const namesNoOther = mentions.every(([, named]) => !named || named === first)
  const before = namesNoOther && opensWithCreature && topic === first ? [first] : []
  const changed = text.replace(MENTION, (...match) => {
    const [words, named, owns, , at] = match
    const isClear = owns
      ? opensWithCreature && before.every((one) => one === named)
      : before.at(-1) === named || OBJECT_PLACE.test(text.slice(0, at))
    const isPronoun = named && named === first && before.length > 0 && isClear
    if (creatureIn(match)) before.push(creatureIn(match))
    return isPronoun ? (owns ? 'its' : 'it') : words
  })
  return [changed, creatures.every((one) => one === first) ? first : undefined]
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
