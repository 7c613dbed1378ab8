import type { Ability } from '../../rules/fifth/vocabulary/ability.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { readEntry } from './entry.ts'
import { escaped, SELF } from './grammar.ts'
import { formSpeedsOf, qualifiedDefences, readHeader } from './header.ts'
import type { StatBlock } from './markdown.ts'
import { nameIn } from './title.ts'

/** What the text calls the creature: the part of its name that follows "the" most, and any ending. */
function selfWordsOf({ name, entries }: StatBlock): string[] {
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
export function readEntries(block: StatBlock, others: readonly string[] = []): Ability[] {
  const { header, entries } = block
  const selfWords = selfWordsOf(block)
  const mentions = new RegExp(
    `\\b(?:(?:the|this) (?:${selfWords.map(escaped).join('|')})|this creature)\\b`,
    'gi',
  )
  const names = entries.filter(({ cost }) => cost !== 'passive').map(({ title }) => nameIn(title))
  const surroundings = { names: [...names, ...others], formSpeeds: formSpeedsOf(header) }
  return entries.map((entry) =>
    readEntry(
      { ...entry, text: entry.text.replace(mentions, SELF) },
      surroundings,
      `the ${selfWords[0]}`,
    ),
  )
}

export function readStatBlock(block: StatBlock): Sheet {
  const { name, header, entries } = block
  const numbers = readHeader(header)
  const abilities = readEntries(block)
  const defences = qualifiedDefences(header).map(
    ([label, text]): Ability => ({
      name: label,
      cost: 'passive',
      missing: [`Only in part: “${text}”.`],
    }),
  )
  const [, uses = '3', inLair] =
    /legendary action uses: (\d+)(?: \((\d+) in lair\))?/i.exec(header) ?? []
  const legendary = { uses: Number(uses), ...(inLair && { inLair: Number(inLair) }) }
  // The last of a shape-shifter's shapes is its own.
  const form = abilities.find(({ variants }) => variants)?.variants?.at(-1)?.name
  return {
    name,
    ...numbers,
    ...(entries.some(({ cost }) => cost === 'legendary') && { legendary }),
    ...(form && { form }),
    abilities: [...defences, ...abilities],
  }
}
