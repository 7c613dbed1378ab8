import { distance } from 'fastest-levenshtein'
import { listText } from '../text/words.ts'

export interface Problem {
  /** A place in the input, such as `foes[2].at`. Empty for the whole of it. */
  readonly where: string
  readonly message: string
}

export function problemText({ where, message }: Problem): string {
  return where ? `${where}: ${message}` : message
}

/** Input that can't be used, with each reason in words for its author. */
export class InputError extends Error {
  readonly problems: readonly Problem[]

  constructor(problems: readonly Problem[]) {
    super(problems.map(problemText).join('\n'))
    this.problems = problems
  }

  /** The same, within a file or a record. */
  at(place: string): InputError {
    return new InputError(
      this.problems.map(({ where, message }) => ({
        where: [place, where].filter(Boolean).join(', '),
        message,
      })),
    )
  }
}

export function throwInputError(where: string, message: string): never {
  throw new InputError([{ where, message }])
}

const LONGEST_QUOTE = 60

export function quoted(words: string): string {
  return `"${words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words}"`
}

/** Names are the same whatever their letter case, spacing and apostrophes. */
export function keyOf(name: string): string {
  return name.normalize().toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim()
}

/** Up to three names that are spelt nearly alike, or hold the word. */
export function nearest(word: string, names: readonly string[]): string[] {
  const key = keyOf(word.slice(0, LONGEST_QUOTE))
  const gapTo = (name: string): number => {
    const words = keyOf(name).split(' ')
    const fromAWord = Math.min(...words.map((one) => distance(key, one))) + 0.5
    return Math.min(distance(key, words.join(' ')), fromAWord)
  }
  const gaps = [...new Set(names)].map((name) => ({ name, gap: gapTo(name) }))
  gaps.sort((one, other) => one.gap - other.gap)
  const limit = Math.min((gaps[0]?.gap ?? 0) + 1, Math.max(2, key.length / 2))
  return gaps
    .filter(({ gap }) => gap <= limit)
    .slice(0, 3)
    .map(({ name }) => name)
}

/** What to try instead: the nearest names, or all of a short list. */
export function hint(word: string, names: readonly string[]): string {
  const near = nearest(word, names)
  if (near.length > 0) return ` Did you mean ${listText(near.map(quoted), 'or')}?`
  return names.length > 0 && names.length <= 20 ? ` Use ${listText(names.map(quoted), 'or')}.` : ''
}

/** The item of this name, in any letter case. */
export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  noun: string,
  where: string,
): Item {
  const key = keyOf(name)
  const found = items.find((item) => keyOf(item.name) === key)
  const names = (): string[] => items.map((item) => item.name)
  return (
    found ??
    throwInputError(where, `There is no ${noun} named ${quoted(name)}.${hint(name, names())}`)
  )
}

/** Undefined where the input is refused. Any other failure is thrown on. */
export function undefinedIfInvalid<Value>(make: () => Value): Value | undefined {
  try {
    return make()
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}
