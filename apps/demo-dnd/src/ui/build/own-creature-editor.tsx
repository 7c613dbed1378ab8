import type { OwnCreature } from '@encounter-lab/lab/encounter/schema.ts'
import { type ReactElement, useState } from 'react'
import { findItems } from '../../storage/items.ts'
import { useEditor } from '../editor/editor-context.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { CreatureEditor } from './creature-editor.tsx'
import { isSameCreature, monsterItem, withCreatureChanged, withoutId } from './own-creatures.ts'

/**
 * Edits a creature of the encounter, and with it the library's, for as long as that is the very
 * same.
 */
export function OwnCreatureEditor({
  index,
  onClose,
}: {
  index: number
  onClose: () => void
}): ReactElement | null {
  const editor = useEditor()
  const creature: OwnCreature | undefined = editor.file.creatures[index]
  const [opened] = useState(creature)
  if (!creature || !opened) return null
  const item = monsterItem(creature)
  const [recordId] = findItems([item])
  return (
    <CreatureEditor
      sheet={withoutId(creature)}
      onChange={(changed) => editor.edit(withCreatureChanged(editor.file, index, changed))}
      onUndo={isSameCreature(creature, opened) ? undefined : () => editor.undoOrRedo('undo')}
      onClose={onClose}
    >
      {recordId
        ? 'Changes go to this encounter and to your library.'
        : 'Changes go to this encounter alone.'}
      {!recordId && <KeepButton item={item} />}
    </CreatureEditor>
  )
}
