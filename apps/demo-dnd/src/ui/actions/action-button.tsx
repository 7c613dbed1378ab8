import { type ReactElement, useId } from 'react'
import type { Icon } from '../game/view.ts'

export interface Action {
  readonly label: string
  readonly icon: Icon
  readonly shortcut?: string
  /** What it does, in a few words. */
  readonly summary: string
  /** The symbol of its cost, such as ● for an action. */
  readonly cost?: string
  /** Why it can't be used now, if it can't. */
  readonly disabledReason: string | undefined
  /** It can be selected while it is disabled, to read its description. */
  readonly opensWhenDisabled?: boolean
  readonly isChosen: boolean
  readonly onChoose: () => void
}

export function ActionButton({ action }: { action: Action }): ReactElement {
  const { label, shortcut, summary, cost, disabledReason, opensWhenDisabled, isChosen, onChoose } =
    action
  const noteId = useId()
  // The key and the note lie over the button and not in it, so that its name is the label alone.
  return (
    <div
      className="action"
      data-refused={disabledReason !== undefined}
      title={`${label}: ${disabledReason ?? summary}`}
    >
      <button
        type="button"
        aria-describedby={noteId}
        aria-keyshortcuts={shortcut}
        aria-pressed={isChosen}
        disabled={disabledReason !== undefined && !opensWhenDisabled}
        onClick={onChoose}
      >
        <action.icon aria-hidden="true" />
        <span>{label}</span>
      </button>
      {shortcut && <kbd>{shortcut}</kbd>}
      {cost && <i aria-hidden="true">{cost}</i>}
      <small id={noteId}>{disabledReason ?? summary}</small>
    </div>
  )
}
