import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import { type Entry, readEntry } from './entry.ts'
import { escaped, SELF } from './grammar.ts'
import { formSpeedsOf } from './speeds.ts'
import { nameIn } from './title.ts'

/** The prose of one creature. */
export interface Prose {
  readonly name: string
  readonly entries: readonly Entry[]
  /** Its line of speeds, where a shape-shifter's shapes may have their own. */
  readonly speed?: string
}

/** What the text calls the creature: the part of its name that follows "the" most, and any ending. */
function selfWordsOf({ name, entries }: Prose): string[] {
  const text = entries.map((entry) => entry.text.toLowerCase()).join(' ')
  const whole = name.toLowerCase()
  const counts = new Map<string, number>()
  for (const [, first = '', second] of text.matchAll(/\bthe ([\w-]+)(?= ([\w-]+)|)/g)) {
    const pair = `${first} ${second}`
    const word = whole.includes(pair) ? pair : first
    // "The mage" is an archmage, but "the end" is no fiend.
    const isName =
      word !== 'creature' && new RegExp(`${word.length < 4 ? '\\b' : ''}${word}\\b`).test(whole)
    if (isName) counts.set(word, (counts.get(word) ?? 0) + 1)
  }
  const [commonest = whole, ...others] = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([word]) => word)
  return [commonest, ...others.filter((word) => whole.endsWith(word))]
}

/** `others` names abilities that the entries may refer to besides their own. */
export function readEntries(block: Prose, others: readonly string[] = []): Ability[] {
  const { speed = '', entries } = block
  const selfWords = selfWordsOf(block)
  const mentions = new RegExp(
    `\\b(?:(?:the|this) (?:${selfWords.map(escaped).join('|')})|this creature)\\b`,
    'gi',
  )
  const names = entries.filter(({ cost }) => cost !== 'passive').map(({ title }) => nameIn(title))
  const surroundings = { names: [...names, ...others], formSpeeds: formSpeedsOf(speed) }
  return entries.map((entry) =>
    readEntry(
      { ...entry, text: entry.text.replace(mentions, SELF) },
      surroundings,
      `the ${selfWords[0]}`,
    ),
  )
}
