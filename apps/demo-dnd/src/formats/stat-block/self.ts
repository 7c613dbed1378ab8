import { escaped, SELF } from './grammar.ts'

/** How a creature's prose refers to it. */
export interface Self {
  /** The text with `SELF` for each mention. */
  readonly marked: (text: string) => string
  /** What stands for `SELF` again. */
  readonly name: string
}

const commonestFirst = (words: readonly string[]): string[] => {
  const counts = new Map<string, number>()
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1)
  return [...counts].sort((one, other) => other[1] - one[1]).map(([word]) => word)
}

/** The part of its name that follows "the" most, and any ending. */
function nameWordsIn(texts: readonly string[], whole: string): string[] {
  const found: string[] = []
  const text = texts.join(' ').toLowerCase()
  const padded = ` ${whole.replace(/[^\w-]+/g, ' ')} `
  for (const [, first = '', second] of text.matchAll(/\bthe ([\w-]+)(?= ([\w-]+)|)/g)) {
    const pair = `${first} ${second}`
    const word = padded.includes(`${pair} `) ? pair : first
    // "The mage" is an archmage, but "the end" is no fiend.
    if (word !== 'creature' && padded.includes(`${word.length < 4 ? ' ' : ''}${word} `))
      found.push(word)
  }
  const [commonest, ...others] = commonestFirst(found)
  return commonest ? [commonest, ...others.filter((word) => whole.endsWith(word))] : []
}

/** A succubus is "the fiend", and a renamed block keeps its old name: whatever opens its entries. */
function openingWordIn(texts: readonly string[]): string[] {
  const words = texts.flatMap(
    (text) =>
      /^The (?!target|creature)([a-z-]{3,30})(?:'s | can | has | makes | attacks )/.exec(
        text,
      )?.[1] ?? [],
  )
  return commonestFirst(words).slice(0, 1)
}

export function selfOf(name: string, texts: readonly string[]): Self {
  const own = (name.slice(0, 100).replace(/’/g, "'").split(/[,(]/)[0] ?? '').trim()
  const parts = nameWordsIn(texts, name.toLowerCase())
  const words = parts.length > 0 ? parts : openingWordIn(texts)
  const common = [own, ...words].filter(Boolean).map(escaped).join('|')
  const mentions = new RegExp(
    `\\b(?:(?:the|this) (?:${common || 'monster'})|this creature|^the (?:creature|monster))\\b`,
    'gi',
  )
  // A person goes by a name with no "the", which is one only if it is seen to do something.
  const proper = [own, own.split(' ')[0] ?? ''].find(
    (word) =>
      /^[A-Z].{2}/.test(word) &&
      texts.some((text) => text.startsWith(word) && /^(?:'s)? [a-z]/.test(text.slice(word.length))),
  )
  const bare = proper && new RegExp(`\\b${escaped(proper)}(?![\\w-]| [A-Z])`, 'g')
  return {
    name: proper ?? `the ${words[0] ?? own.toLowerCase()}`,
    marked: (text) => {
      const marked = text.replace(mentions, SELF)
      return bare ? marked.replace(bare, SELF) : marked
    },
  }
}
