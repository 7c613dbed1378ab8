import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'

const LONGEST_NAME = 100

/** Text on one line, no longer than a name may be. */
export function asName(text: string): string {
  const words = text.slice(0, 10 * LONGEST_NAME).replace(/[\s\p{Cc}]+/gu, ' ')
  return words.trim().slice(0, LONGEST_NAME).trim()
}

/** For comparing names: only the letters and digits, in lower case and with American spellings. */
export function normalizedName(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace('armour', 'armor')
    .replace('defence', 'defense')
}

export interface NameMatch {
  readonly name: string
  /** The text on either side of it. */
  readonly before: string
  readonly after: string
}

/** Finds names in a text as whole words, however they are spaced, and the longest of them first. */
export function finderOf(names: readonly string[]): (text: string) => NameMatch | undefined {
  const patterns = names
    .toSorted((one, other) => other.length - one.length)
    .map((name) => {
      const letters = [...normalizedName(name)].join("[ '’-]?")
      return { name, pattern: new RegExp(`(?<!\\p{L})${letters}s?(?!\\p{L})`, 'iu') }
    })
  return (text) => {
    for (const { name, pattern } of patterns) {
      const match = pattern.exec(text)
      if (match)
        return {
          name,
          before: text.slice(0, match.index),
          after: text.slice(match.index + match[0].length),
        }
    }
    return undefined
  }
}

/** The items of "a, b (c, d); e". */
export function itemsIn(text: string): string[] {
  return (text.match(/(?:\([^()]*\)|[^,;|\n•])+/g) ?? []).map(asName).filter(Boolean)
}

/** The user's own names, quoted, as many as a sentence has room for. */
export function namesText(names: readonly string[], most = 12): string {
  const all = [...new Set(names)]
  const more = all.length > most ? [`${all.length - most} more`] : []
  return listText([...all.slice(0, most).map(quoted), ...more])
}
