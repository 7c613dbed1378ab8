import { type ComponentProps, useRef } from 'react'
import { useDraft } from './use-draft.ts'

/**
 * For a list where picking adds something. Arrows and letters pass through other options on the way,
 * so what the keys pick counts only on Enter, or once the list is left.
 */
export function useKeyedPick(
  none: string,
  onPick: (value: string) => void,
): ComponentProps<'select'> {
  const isKeyed = useRef(false)
  const { draft, setDraft, commit } = useDraft((value) => value === none || onPick(value))
  return {
    value: draft ?? none,
    onKeyDown(event) {
      isKeyed.current = !event.altKey && /^(\S|Arrow\w+|Home|End|Page\w+)$/.test(event.key)
      if (event.key === 'Escape') setDraft(none)
      if (event.key !== 'Enter' || draft === undefined) return
      event.preventDefault()
      commit()
    },
    onPointerDown() {
      isKeyed.current = false
    },
    onChange({ target: { value } }) {
      setDraft(isKeyed.current ? value : undefined)
      if (!isKeyed.current && value !== none) onPick(value)
    },
    onBlur: commit,
  }
}
