import { replaced, SELF } from './grammar.ts'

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
function openingWordsIn(texts: readonly string[]): string[] {
  const words = texts.flatMap(
    (text) =>
      /^The (?!target|creature)([a-z-]{3,30})(?:'s | can | has | makes | attacks )/.exec(
        text,
      )?.[1] ?? [],
  )
  return commonestFirst(words)
}

export function selfOf(name: string, texts: readonly string[]): Self {
  const own = (name.slice(0, 100).replace(/’/g, "'").split(/[,(]/)[0] ?? '').trim()
  const parts = nameWordsIn(texts, name.toLowerCase())
  const openers = openingWordsIn(texts)
  const words =
    parts.length > 0
      ? [...parts, ...openers.filter((word) => own.toLowerCase().split(' ').includes(word))]
      : openers.slice(0, 1)
  const mentions = [own.toLowerCase(), ...words]
    .filter(Boolean)
    .flatMap((word) => [`the ${word}`, `this ${word}`])
    .concat('this creature')
  // A person goes by a name with no "the", which is one only if it is seen to do something.
  const proper = [own, own.split(' ')[0] ?? ''].find(
    (word) =>
      /^[A-Z].{2}/.test(word) &&
      texts.some((text) => text.startsWith(word) && /^(?:'s)? [a-z]/.test(text.slice(word.length))),
  )
  return {
    name: proper ?? `the ${(own.includes("'") ? undefined : words[0]) ?? own.toLowerCase()}`,
    marked: (text) => {
      const marked = replaced(text, mentions, () => SELF).replace(
        /^the (?:creature|monster)\b/i,
        SELF,
      )
      if (!proper) return marked
      return replaced(marked, [own.toLowerCase(), proper.toLowerCase()], (found) =>
        /^[A-Z]/.test(found) ? SELF : found,
      )
    },
  }
}
