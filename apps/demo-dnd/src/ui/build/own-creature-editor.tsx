import type { ReactElement } from 'react'
import type { OwnCreature } from '../../formats/encounter/schema.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { changeItem, findItems } from '../../storage/items.ts'
import { useEditor } from '../editor/editor-context.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { CreatureEditor } from './creature-editor.tsx'
import { monsterItem, withCreatureChanged, withoutId } from './own-creatures.ts'

/** Edits a creature of the encounter, and with it the library's, for as long as that is the very same. */
export function OwnCreatureEditor({
  at,
  onClose,
}: {
  at: number
  onClose: () => void
}): ReactElement | null {
  const editor = useEditor()
  const creature: OwnCreature | undefined = editor.file.creatures[at]
  if (!creature) return null
  const item = monsterItem(creature)
  const [recordId] = findItems([item])
  const change = (changed: Sheet): void => {
    editor.edit(withCreatureChanged(editor.file, at, changed))
    if (recordId && !editor.refusal) changeItem(recordId, item, monsterItem(changed))
  }
  return (
    <CreatureEditor sheet={withoutId(creature)} onChange={change} onClose={onClose}>
      <p className="hint buttons">
        {recordId
          ? 'Changes go to this encounter and to your library.'
          : 'Changes go to this encounter alone.'}
        {!recordId && <KeepButton item={item} />}
      </p>
    </CreatureEditor>
  )
}
