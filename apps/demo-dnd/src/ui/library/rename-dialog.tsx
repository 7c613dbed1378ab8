import { type ReactElement, useState } from 'react'
import { Dialog } from '../dialog.tsx'

export function RenameDialog({
  name,
  onRename,
  onClose,
}: {
  name: string
  onRename: (name: string) => unknown
  onClose: () => void
}): ReactElement {
  const [draft, setDraft] = useState(name)
  return (
    <Dialog title={`Rename ${name}`} onClose={onClose}>
      <form method="dialog" className="fields" onSubmit={() => onRename(draft.trim())}>
        <label>
          Name
          <input
            type="text"
            data-autofocus
            maxLength={100}
            onFocus={({ target }) => target.select()}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
          />
        </label>
        <button type="submit" className="primary" disabled={!draft.trim()}>
          Rename
        </button>
      </form>
    </Dialog>
  )
}
