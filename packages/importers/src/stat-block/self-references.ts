import { replacePhrases, SELF } from './grammar.ts'

/** How a creature's prose refers to it. */
export interface SelfReferences {
  /** The text with `SELF` for each mention. */
  readonly mark: (text: string) => string
  /** The name to show in place of `SELF`. */
  readonly name: string
}

const commonestFirst = (words: readonly string[]): string[] => {
  const counts = new Map<string, number>()
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1)
  return [...counts].sort((one, other) => other[1] - one[1]).map(([word]) => word)
}

/** The word of its name that most often follows "the", and any others that end the name. */
function nameWordsIn(texts: readonly string[], fullName: string): string[] {
  const found: string[] = []
  const text = texts.join(' ').toLowerCase()
  const padded = ` ${fullName.replace(/[^\w-]+/g, ' ')} `
  for (const [, first = '', second] of text.matchAll(/\bthe ([\w-]+)(?= ([\w-]+)|)/g)) {
    const pair = `${first} ${second}`
    const word = padded.includes(`${pair} `) ? pair : first
    // "The mage" is an archmage, but "the end" is no fiend.
    if (word !== 'creature' && padded.includes(`${word.length < 4 ? ' ' : ''}${word} `))
      found.push(word)
  }
  const [commonest, ...others] = commonestFirst(found)
  return commonest ? [commonest, ...others.filter((word) => fullName.endsWith(word))] : []
}

/**
 * The nouns that its entries start with. A succubus is "the fiend", and a renamed stat block keeps
 * its old name.
 */
function openingWordsIn(texts: readonly string[]): string[] {
  const words = texts.flatMap(
    (text) =>
      /^The (?!target|creature)([a-z-]{3,30})(?:'s | can | has | makes | attacks )/.exec(
        text,
      )?.[1] ?? [],
  )
  return commonestFirst(words)
}

export function selfReferencesOf(name: string, texts: readonly string[]): SelfReferences {
  const shortName = (name.slice(0, 100).replace(/’/g, "'").split(/[,(]/)[0] ?? '').trim()
  const parts = nameWordsIn(texts, name.toLowerCase())
  const openers = openingWordsIn(texts)
  const words =
    parts.length > 0
      ? [...parts, ...openers.filter((word) => shortName.toLowerCase().split(' ').includes(word))]
      : openers.slice(0, 1)
  const mentions = [shortName.toLowerCase(), ...words]
    .filter(Boolean)
    .flatMap((word) => [`the ${word}`, `this ${word}`])
    .concat('this creature')
  // A proper name has no "the". It counts only if some entry starts with it as the subject.
  const properName = [shortName, shortName.split(' ')[0] ?? ''].find(
    (word) =>
      /^[A-Z].{2}/.test(word) &&
      texts.some((text) => text.startsWith(word) && /^(?:'s)? [a-z]/.test(text.slice(word.length))),
  )
  return {
    name:
      properName ??
      `the ${(shortName.includes("'") ? undefined : words[0]) ?? shortName.toLowerCase()}`,
    mark: (text) => {
      const marked = replacePhrases(text, mentions, () => SELF).replace(
        /^the (?:creature|monster)\b/i,
        SELF,
      )
      if (!properName) return marked
      return replacePhrases(marked, [shortName.toLowerCase(), properName.toLowerCase()], (found) =>
        /^[A-Z]/.test(found) ? SELF : found,
      )
    },
  }
}
