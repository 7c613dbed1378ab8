import { type ReactElement, type ReactNode, useId } from 'react'

interface Props {
  label: string
  icon: ReactNode
  shortcut: string
  /** What the action does. */
  summary: string
  /** Why it can't be used now, if it can't. */
  refusal: string | undefined
  aiming: boolean
  onClick: () => void
}

export function ActionButton({
  label,
  icon,
  shortcut,
  summary,
  refusal,
  aiming,
  onClick,
}: Props): ReactElement {
  const noteId = useId()
  // The key and the note lie over the button and not in it, so that its name is the label alone.
  return (
    <div className="action">
      <button
        type="button"
        aria-describedby={noteId}
        aria-keyshortcuts={shortcut}
        aria-pressed={aiming}
        disabled={refusal !== undefined}
        onClick={onClick}
      >
        {icon}
        {label}
      </button>
      <kbd>{shortcut}</kbd>
      <small id={noteId}>{refusal ?? summary}</small>
    </div>
  )
}
