import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { type ReactElement, useState } from 'react'
import { changeItem, itemsOfKind, undoOrRedoItem } from '../../storage/items.ts'
import { records } from '../../storage/records.ts'
import { CreatureEditor } from '../build/creature-editor.tsx'
import { isSameCreature, monsterItem, withCreatureChanged } from '../build/own-creatures.ts'
import { encounterItem } from '../editor/encounter-editor.ts'

/** Edits the library's monster, and offers the changes to the encounters that carry it as it was. */
export function MonsterEditor({
  id,
  sheet,
  onClose,
}: {
  id: string
  sheet: Sheet
  onClose: () => void
}): ReactElement {
  const [carried, setCarried] = useState(sheet)
  const encountersUsingIt = itemsOfKind('encounter').flatMap((encounter) => {
    const index = encounter.data.creatures.findIndex((one) => isSameCreature(one, carried))
    return index < 0 ? [] : { encounter, index }
  })
  const updateEncounters = (): void => {
    for (const { encounter, index } of encountersUsingIt)
      changeItem(
        encounter.id,
        encounter,
        encounterItem(withCreatureChanged(encounter.data, index, sheet)),
      )
    setCarried(sheet)
  }
  const names = listText(encountersUsingIt.map(({ encounter }) => encounter.name))
  const areEncountersUpToDate = isSameCreature(sheet, carried)
  return (
    <CreatureEditor
      sheet={sheet}
      onChange={(changed) => changeItem(id, monsterItem(sheet), monsterItem(changed))}
      onUndo={records.get(id)?.edits?.undo.length ? () => undoOrRedoItem(id, 'undo') : undefined}
      onClose={onClose}
    >
      Changes go to your library alone: each encounter keeps its own copy.
      {names && (
        <button
          type="button"
          aria-disabled={areEncountersUpToDate}
          onClick={() => areEncountersUpToDate || updateEncounters()}
        >
          {areEncountersUpToDate ? `Matches the copy in ${names}` : `Also change it in ${names}`}
        </button>
      )}
    </CreatureEditor>
  )
}
