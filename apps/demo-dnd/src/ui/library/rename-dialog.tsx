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
  const [typedText, setTypedText] = useState(name)
  return (
    <Dialog title={`Rename ${name}`} onClose={onClose}>
      <form method="dialog" className="fields" onSubmit={() => onRename(typedText.trim())}>
        <label>
          Name
          <input
            type="text"
            data-autofocus
            maxLength={100}
            onFocus={({ target }) => target.select()}
            value={typedText}
            onChange={({ target }) => setTypedText(target.value)}
          />
        </label>
        <button type="submit" className="primary" disabled={!typedText.trim()}>
          Rename
        </button>
      </form>
    </Dialog>
  )
}
