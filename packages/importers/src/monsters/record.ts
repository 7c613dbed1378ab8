import { quoted } from '@encounter-lab/lab/files/input-error.ts'
import type { StatBlock } from '../stat-block/block.ts'
import type { StatBlockEntry } from '../stat-block/entry.ts'
import { LONGEST_TEXT, LONGEST_TITLE } from '../stat-block/sheet.ts'
import { creatureOf, type ImportedCreature } from './creature.ts'

const cutTo = (text: string, most: number): string =>
  `${text.slice(0, most - 1).replace(/ \S{0,30}$/, '')}…`

/** The limits in brackets at the end of a title stay. */
function withinLimits({ cost, title, text }: StatBlockEntry, notes: string[]): StatBlockEntry {
  const entry = { cost, title, text }
  if (title.length > LONGEST_TITLE) {
    const limits = / \(.{1,58}\)$/.exec(title.slice(-61))?.[0] ?? ''
    const name = title.slice(0, title.length - limits.length)
    entry.title = cutTo(name, LONGEST_TITLE - limits.length) + limits
    notes.push(`The name “${title.slice(0, 10 * LONGEST_TITLE)}” is cut short.`)
  }
  if (text.length > LONGEST_TEXT) {
    entry.text = cutTo(text, LONGEST_TEXT)
    notes.push(`The text of ${quoted(title)} is cut to the limit of 20,000 characters.`)
  }
  return entry
}

/** For the formats that have fields, where a name may be left out or run to any length. */
export function creatureOfRecord(block: StatBlock): ImportedCreature {
  const notes = [...(block.notes ?? [])]
  const name = block.name.trim()
  if (!name) notes.push('It has no name.')
  const entries = block.entries.map((entry) => ({ ...entry, ...withinLimits(entry, notes) }))
  return creatureOf({ ...block, name: name || 'Unnamed', entries, notes })
}

/** "results[2] (Ogre)", for an error. */
export function placeOf(place: string, name: unknown): string {
  const named = typeof name === 'string' ? name.slice(0, LONGEST_TITLE) : ''
  return place && named ? `${place} (${named})` : place || named
}
