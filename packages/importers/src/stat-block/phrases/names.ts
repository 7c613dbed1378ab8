import { distance } from 'fastest-levenshtein'
import { isFlavorText } from '../grammar/wording.ts'

const singular = (word: string): string =>
  word.replace(/(?<=ch|sh|x|ss|us)es$|(?<![su'])s$|'s?$/, '').replace(/(?:ve|fe)$/, 'f')

/** The words that tell a name apart: "its Claws" and "Claw Attack" are both just "claw". */
export function stemsOf(name: string): string[] {
  const words = name
    .toLowerCase()
    .replace(/^(?:its|her|his|their|the|an?) |\+\d/g, '')
    .replace(/ (?:attacks?|action|ability)$/, '')
  return (words.match(/[\p{L}\d][\p{L}\d']*/gu) ?? []).map(singular)
}

/** "Sting" is like "stinger", "sword" like "longsword", and "scimtar" like "scimitar". */
function isAlike(one: string, other: string): boolean {
  const [short = '', long = ''] = one.length < other.length ? [one, other] : [other, one]
  return (
    one === other ||
    (short.length >= 3 && long.endsWith(short) && long.length - short.length >= 4) ||
    (short.length >= 4 &&
      long.startsWith(short) &&
      /^(?:e?r|ion|ing|e?d)$/.test(long.slice(short.length))) ||
    (short.length >= 6 && distance(one, other) === 1)
  )
}

/** From the closest way in which words can fit a name to the loosest. */
const FITS: readonly ((words: string[], name: string[]) => boolean)[] = [
  (words, name) => words.join('') === name.join(''),
  (words, name) => words.at(-1) === name.at(-1) && words.every((word) => name.includes(word)),
  (words, name) => words.every((word) => name.some((own) => isAlike(word, own))),
]

const MOST_ADJECTIVES = 2

/** A word that ends as a verb or an adverb does may be part of a clause. */
export const isAdjective = (word: string): boolean =>
  isFlavorText(word) &&
  !/[^su']s$|ingly$|\d|^(?:the|its?|his|her|an?|on|at|in|to|of|with|against)$/i.test(word)

/**
 * The abilities that some words could refer to. "Claws" may be "Claw", "stinger" a "Tail Stinger",
 * and "its rusty cleaver" a "Cleaver".
 */
export function matchNames(text: string, names: readonly string[]): string[] {
  const exact = names.find((name) => name.toLowerCase() === text.toLowerCase())
  if (exact) return [exact]
  const words = text.replace(/^(?:its|her|his|their|the|an?) /i, '').split(' ')
  const stems = names.map(stemsOf)
  for (let from = 0; from <= MOST_ADJECTIVES && from < words.length; from++) {
    const rest = stemsOf(words.slice(from).join(' '))
    if (rest.length === 0 || /^(?:attack|weapon|melee|ranged|spell)$/.test(rest.join(' '))) break
    for (const fits of FITS) {
      const found = names.filter((_, at) => fits(rest, stems[at] ?? []))
      if (found.length > 0) return [...new Set(found)]
    }
    if (!isAdjective(words[from] ?? '')) break
  }
  return []
}

/** The one ability that some words refer to. */
export function matchName(text: string, names: readonly string[]): string | undefined {
  const [name, other] = matchNames(text, names)
  return other ? undefined : name
}
