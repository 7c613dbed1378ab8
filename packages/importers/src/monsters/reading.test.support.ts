import type { Imported } from '../imported.ts'
import { readImport } from '../read.ts'
import type { ImportedCreature } from './creature.ts'

export const GORE =
  'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.'

/** Text as it is, and anything else as JSON. */
export function read(content: unknown, fileName = ''): Imported {
  const text = typeof content === 'string' ? content : JSON.stringify(content)
  return readImport(new TextEncoder().encode(text), fileName)
}

export function lastCreature(content: unknown, fileName = ''): ImportedCreature {
  const { creatures, errors } = read(content, fileName)
  const creature = creatures.at(-1)
  if (!creature || errors.length > 0) throw new Error(JSON.stringify(errors))
  return creature
}

/** Each ability as its cost and title, with its text. */
export function entriesOf({ sheet }: ImportedCreature): Record<string, string> {
  return Object.fromEntries(
    sheet.abilities.flatMap(({ cost, source }) =>
      source ? [[`${cost}: ${source.title}`, source.text]] : [],
    ),
  )
}
