import { type ReactElement, useId } from 'react'
import type { Icon } from '../game/view.ts'

export interface Action {
  readonly label: string
  readonly icon: Icon
  readonly shortcut?: string
  /** What it does, in a few words. */
  readonly summary: string
  /** What it costs, as a sign. */
  readonly cost?: string
  /** Why it can't be used now, if it can't. */
  readonly refusal: string | undefined
  /** Choosing it shows more about it, so it can be chosen even while it is refused. */
  readonly isReadable?: boolean
  readonly isChosen: boolean
  readonly onChoose: () => void
}

export function ActionButton({ action }: { action: Action }): ReactElement {
  const { label, shortcut, summary, cost, refusal, isReadable, isChosen, onChoose } = action
  const noteId = useId()
  // The key and the note lie over the button and not in it, so that its name is the label alone.
  return (
    <div
      className="action"
      data-refused={refusal !== undefined}
      title={`${label}: ${refusal ?? summary}`}
    >
      <button
        type="button"
        aria-describedby={noteId}
        aria-keyshortcuts={shortcut}
        aria-pressed={isChosen}
        disabled={refusal !== undefined && !isReadable}
        onClick={onChoose}
      >
        <action.icon aria-hidden="true" />
        <span>{label}</span>
      </button>
      {shortcut && <kbd>{shortcut}</kbd>}
      {cost && <i aria-hidden="true">{cost}</i>}
      <small id={noteId}>{refusal ?? summary}</small>
    </div>
  )
}
