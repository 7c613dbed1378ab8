import { type ReactElement, useState } from 'react'
import { useEditor } from '../editor/editor-context.ts'

/** The page's Undo is out of reach behind a dialog. This one stops at what the dialog opened with. */
export function UndoInDialog(): ReactElement {
  const editor = useEditor()
  const [opened] = useState(editor.file)
  const canUndo =
    editor.canUndoOrRedo('undo') && JSON.stringify(editor.file) !== JSON.stringify(opened)
  return (
    <button
      type="button"
      aria-disabled={!canUndo}
      data-repeatable
      onClick={() => canUndo && editor.undoOrRedo('undo')}
    >
      Undo
    </button>
  )
}
