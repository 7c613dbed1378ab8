import { type ReactElement, useState } from 'react'
import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import { keyOf } from '../../formats/refusal.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { RecordSlot } from '../../storage/records.ts'
import { library } from '../library/use-library.ts'
import { workbench } from '../workbench/workbench.ts'
import { CreatureEditor } from './creature-editor.tsx'

/** Edits a creature of the encounter, and with it the library's, if that is the very same. Otherwise the library gets a new one. */
export function OwnCreatureEditor({
  file,
  at,
  onClose,
}: {
  file: EncounterFile
  at: number
  onClose: () => void
}): ReactElement | null {
  const sheet = file.creatures[at]
  const [slot] = useState(
    () =>
      new RecordSlot(
        library.ofKind('monster').find(({ data }) => JSON.stringify(data) === JSON.stringify(sheet))
          ?.kept.record,
      ),
  )
  if (!sheet) return null
  const change = (changed: Sheet): void => {
    const renamed = (side: Listed[]): Listed[] =>
      side.map((listed) =>
        keyOf(listed.monster ?? '') === keyOf(sheet.name)
          ? { ...listed, monster: changed.name }
          : listed,
      )
    workbench.edit({
      creatures: file.creatures.with(at, changed),
      party: renamed(file.party),
      foes: renamed(file.foes),
    })
    void library.update(() => slot.save({ kind: 'monster', name: changed.name, data: changed }))
  }
  return (
    <CreatureEditor
      sheet={sheet}
      taken={file.creatures.toSpliced(at, 1).map(({ name }) => name)}
      onChange={change}
      onClose={onClose}
    />
  )
}
