import { NONE } from '@encounter-lab/content/heroes/plan.ts'
import { normalizedName } from '@encounter-lab/content/packs/lookup.ts'
import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { distance } from 'fastest-levenshtein'
import type { ClassLevel } from './facts.ts'

const LONGEST_NAME = 100

/** Text on one line, no longer than a name may be. */
export function asName(text: string): string {
  const words = text.slice(0, 10 * LONGEST_NAME).replace(/[\s\p{Cc}]+/gu, ' ')
  return words.trim().slice(0, LONGEST_NAME).trim()
}

export const withoutBrackets = (name: string): string => asName(name.replace(/[([].*/, ''))

/**
 * The name as it is, then as a pack may have it: "Elf, High" is "High Elf", "Alert (2014)" is
 * "Alert", and "Fighting Style: Defense" is "Defense".
 */
export function spellingsOf(name: string): string[] {
  const bare = withoutBrackets(name)
  const [, head, tail] = /^(.+?)(?:[:,]| [-–] | ?\() ?([^()]+)/.exec(name) ?? []
  const parts = head && tail ? [`${tail} ${head}`, ...(bare === name ? [tail, head] : [bare])] : []
  return [name, ...parts, ...(bare ? [bare] : [])]
}

/** What `find` gives for the first spelling that it knows. */
export function findBySpelling<Found>(
  name: string,
  find: (spelling: string) => Found | undefined,
): Found | undefined {
  return spellingsOf(name).map(find).find(Boolean)
}

/** Whether it is the name with at most so many wrong letters. A short word never is. */
export function isMisspelling(given: string, name: string, slips: number): boolean {
  const [one, other] = [normalizedName(given), normalizedName(name)]
  return one.length >= 5 && one[0] === other[0] && distance(one, other) <= slips
}

/** One wrong letter in a long word is a slip. In a short one, as in "Love" and "Lore", it is another name. */
export function hasOneSlip(given: string, name: string): boolean {
  const [words, own] = [given.split(' '), name.split(' ')]
  const [at = 0, other] = [...words.keys()].filter(
    (index) => normalizedName(words[index] ?? '') !== normalizedName(own[index] ?? ''),
  )
  const [word = '', ownWord = ''] = [words[at], own[at]]
  return (
    words.length === own.length && !other && word.length >= 7 && isMisspelling(word, ownWord, 1)
  )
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

/** "Paladin 6 (Oath of Devotion) / Warlock 2". */
export function classesText(classes: readonly ClassLevel[]): string {
  return classes
    .map(
      ({ name, level, subclass }) =>
        `${name} ${level}${subclass && subclass !== NONE ? ` (${subclass})` : ''}`,
    )
    .join(' / ')
}
