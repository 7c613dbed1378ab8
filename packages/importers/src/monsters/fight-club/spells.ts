import { contentWith } from '@encounter-lab/lab/encounter/packs.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import { matchSpell } from '../../heroes/fit/spells.ts'
import type { StatBlockEntry } from '../../stat-block/entry.ts'
import { levelText } from '../json/fields.ts'

const itemsOf = (list: string): string[] => list.split(',').map((item) => item.trim())

/** The lists as a book prints them. `slots` starts at level 1. */
function listsOf(names: readonly string[], slots: readonly number[]): [string, string[]][] {
  const content = contentWith(undefined)
  const ofLevel = (level: number): string[] =>
    names.filter((name) => matchSpell(content, name)?.level === level)
  return [
    ['Cantrips (at will)', ofLevel(0)],
    ...slots.map((count, at): [string, string[]] => [
      `${levelText(`${at + 1}`)} level (${count} ${count === 1 ? 'slot' : 'slots'})`,
      count > 0 ? ofLevel(at + 1) : [],
    ]),
  ]
}

/** Some files end the Spellcasting trait at its colon, and leave the rest to two other elements. */
export function withSpellLists(
  entries: readonly StatBlockEntry[],
  spells: string,
  slots: string,
  notes: string[],
): readonly StatBlockEntry[] {
  const prose = entries.map(({ text }) => text.toLowerCase()).join('\n')
  const names = itemsOf(spells).filter(Boolean).slice(0, 200)
  const trait = entries.find(({ title, text }) => /^spellcasting/i.test(title) && /:$/.test(text))
  const lists = trait
    ? listsOf(names, itemsOf(slots).slice(0, 9).map(Number)).filter(([, list]) => list.length > 0)
    : []
  const listed = lists.flatMap(([, list]) => list)
  const unused = names.filter(
    (name) => !listed.includes(name) && !prose.includes(name.toLowerCase()),
  )
  if (unused.length > 0)
    notes.push(`It is not clear how it casts these spells, so it doesn’t: ${listText(unused)}.`)
  const lines = lists.map(([heading, list]) => `\n${heading}: ${list.join(', ')}`).join('')
  return entries.map((entry) => (entry === trait ? { ...entry, text: entry.text + lines } : entry))
}
