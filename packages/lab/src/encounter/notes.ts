import { classesOf, levelOf, NONE } from '@encounter-lab/content/heroes/plan.ts'
import { keyOf } from '../files/input-error.ts'
import type { ListedCombatant, Note } from './schema.ts'

/** A stand-in. "Shield" alone is the spell. */
export const CARRIED_SHIELD = 'A shield'

/** Those that still hold: a note lapses while the combatant lacks its stand-in. */
export function notesOf(listed: ListedCombatant): Note[] {
  const { notes = [], species = 'Human', weapons = [], spells = [], extras = [] } = listed
  const own = [
    ...[
      ...classesOf(listed).flatMap((one) => [one.class, one.subclass]),
      species,
      // A note on "None" is about a subclass.
      listed.armor !== NONE && listed.armor,
      listed.shield && CARRIED_SHIELD,
      ...weapons,
      ...spells,
      ...(listed.items ?? []),
    ],
    ...extras.map(({ name }) => name),
  ].flatMap((name) => (name ? keyOf(name) : []))
  return notes.filter(
    ({ standIn }) =>
      standIn === undefined ||
      (typeof standIn === 'number' ? standIn === levelOf(listed) : own.includes(keyOf(standIn))),
  )
}
