import { useState } from 'react'

/** Leaving a field commits it, and a page or a dialog that goes away would not leave it first. */
export function commitTyping(): void {
  const field = document.activeElement
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.blur()
}

interface UncommittedText {
  /** What has been typed since the last commit. */
  readonly typedText: string | undefined
  readonly setTypedText: (text: string | undefined) => void
  readonly commit: () => void
}

/**
 * Typed text counts once it is entered, so that it is one step to undo and the 1 on the way to 12
 * changes nothing.
 */
export function useUncommittedText(onCommit: (text: string) => unknown): UncommittedText {
  const [typedText, setTypedText] = useState<string>()
  const commit = (): void => {
    setTypedText(undefined)
    if (typedText !== undefined) onCommit(typedText)
  }
  return { typedText, setTypedText, commit }
}
