import { SPELLS, type Spell, spellNamed } from '@encounter-lab/content/spells/book.ts'
import type { SpellUse } from '@encounter-lab/rules-5e/schema/ability.ts'
import { distance } from 'fastest-levenshtein'
import type { Mutable } from '../prose/ability-builder.ts'

/** In a shorter name, one wrong letter may be another spell. */
const SHORTEST_MISSPELLING = 7

/** The spell of this name, or of one that is a letter away. */
export function spellLike(written: string): Spell | undefined {
  const name = written
    .toLowerCase()
    .replace(/^(?:create|destroy) water$/, 'create or destroy water')
  const isNear = (spell: Spell): boolean =>
    spell.name[0]?.toLowerCase() === name[0] && distance(spell.name.toLowerCase(), name) === 1
  return spellNamed(name) ?? (name.length >= SHORTEST_MISSPELLING ? SPELLS.find(isNear) : undefined)
}

type Use = Mutable<SpellUse>

const SELF_ONLY =
  '(?:(?:on )?(?:self|itself|herself|himself|personal)(?: (?:and|plus) \\d+ \\w+\\.? of (?:objects|gear))?(?: only)?|only (?:on )?(?:it|her|him)?self)'

/** The notes in parentheses after a spell that are understood, and what each changes. */
const NOTES: readonly (readonly [RegExp, (level: number) => Partial<Use>])[] = (
  [
    [
      '(?:cast )?(?:(?:at|as) )?(?:an? )?(?:level (\\d)|(\\d)(?:st|nd|rd|th)[- ]level)(?: spell| version| slot)?',
      (level) => ({ level }),
    ],
    [
      '(?:only )?(?:when |while )?in (?:shadows, )?dim light,? or darkness(?: only)?',
      () => ({ when: [{ is: 'light', levels: ['dim', 'dark'], self: true }] }),
    ],
    ['(\\d) rays', (rays) => ({ level: rays - 1 })],
    [`${SELF_ONLY}(?:, and § leaves no tracks while invisible)?`, () => ({ onSelf: true })],
    [
      'beast or humanoid form only(?:, (?:and )?no (?:concentration or )?temporary hit points (?:gained from|required to maintain) the spell){0,2}',
      () => ({ asDisguise: true }),
    ],
    [
      'lasts 24 hours; ends early if § casts the spell again|24-hour duration|any humanoid form|can appear as a large or medium biped',
      () => ({}),
    ],
  ] satisfies [string, (level: number) => Partial<Use>][]
).map(([source, change]) => [new RegExp(`^(?:${source})$`, 'i'), change])

/** What a note changes. Undefined if it is not understood and could matter in a fight. */
export function changesOf(note: string, spell: Spell | undefined): Partial<Use> | undefined {
  for (const [regex, change] of NOTES) {
    const match = regex.exec(note)
    if (match) return change(Number(match[1] ?? match[2]))
  }
  return !note || spell?.inCombat === false ? {} : undefined
}

/** "Sleep (self only)" as its name and its note. */
export function nameAndNoteOf(item: string): [name: string, note: string] {
  const [, name = item, note = ''] = /^([^(]*)\(([^()]*)\)$/.exec(item.trim()) ?? []
  return [name.trim(), note.trim()]
}

/** A spell that was cast before the fight is in the stat block's numbers already. */
export const isBuiltIn = (note: string): boolean =>
  /^(?:included in AC|cast before combat)$/i.test(note)

/** Commas and "or" separate the spells, unless they are in parentheses. */
const BETWEEN_SPELLS = /(?:,? or |, )(?![^(]*\))/

/** The spells of "Fear, Sleep, or Slow". Undefined if a name or a note is not understood. */
export function spellsOf(list: string, perDay?: number): Use[] | undefined {
  const spells: Use[] = []
  for (const item of spellLike(list) ? [list] : list.split(BETWEEN_SPELLS)) {
    const [written, note] = nameAndNoteOf(item)
    const spell = spellLike(written)
    if (spell && isBuiltIn(note)) continue
    const name = spell?.name ?? (/^[A-Z][\w' /-]*$/.test(written) && written)
    const changes = changesOf(note, spell)
    if (!name || !changes) return undefined
    spells.push({ name, level: undefined, perDay, ...changes })
  }
  return spells
}
