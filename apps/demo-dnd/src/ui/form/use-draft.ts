import { useState } from 'react'

/** Leaving a field commits it, and a page or a dialog that goes away would not leave it first. */
export function commitTyping(): void {
  const field = document.activeElement
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.blur()
}

interface FieldDraft {
  /** What has been typed since the last commit. */
  readonly draft: string | undefined
  readonly setDraft: (text: string | undefined) => void
  readonly commit: () => void
}

/** Typed text counts once it is entered, so that it is one step to undo and the 1 on the way to 12 changes nothing. */
export function useDraft(onCommit: (text: string) => unknown): FieldDraft {
  const [draft, setDraft] = useState<string>()
  const commit = (): void => {
    setDraft(undefined)
    if (draft !== undefined) onCommit(draft)
  }
  return { draft, setDraft, commit }
}
