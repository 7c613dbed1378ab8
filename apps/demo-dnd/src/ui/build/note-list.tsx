import { notesOf } from '@encounter-lab/lab/encounter/notes.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import type { ReactElement } from 'react'

interface Props {
  combatant: ListedCombatant
  onChange: (combatant: ListedCombatant) => void
}

/** What an import approximated. */
export function NoteList({ combatant, onChange }: Props): ReactElement | undefined {
  const texts = [...new Set(notesOf(combatant).map(({ text }) => text))]
  if (texts.length === 0) return undefined
  const clear = (text: string): void => {
    const notes = combatant.notes?.filter((note) => note.text !== text)
    onChange({ ...combatant, notes: notes?.length ? notes : undefined })
  }
  return (
    <>
      <h3>Approximations</h3>
      <p className="hint">They show in the caveats of every simulation, until you clear them.</p>
      <ul className="hero-notes" aria-label="Approximations">
        {texts.map((text) => (
          <li key={text}>
            <p>{text}</p>
            <button type="button" aria-label={`Clear: ${text}`} onClick={() => clear(text)}>
              Clear
            </button>
          </li>
        ))}
      </ul>
    </>
  )
}
