import { type ComponentProps, useRef } from 'react'
import { useUncommittedText } from './use-uncommitted-text.ts'

/**
 * For a list where picking adds something. Arrows and letters pass through other options on the way,
 * so what the keys pick counts only on Enter, or once the list is left.
 */
export function useAddingSelect(
  none: string,
  onPick: (value: string) => void,
): ComponentProps<'select'> {
  const isKeyed = useRef(false)
  const { typedText, setTypedText, commit } = useUncommittedText(
    (value) => value === none || onPick(value),
  )
  return {
    value: typedText ?? none,
    onKeyDown(event) {
      isKeyed.current = !event.altKey && /^(\S|Arrow\w+|Home|End|Page\w+)$/.test(event.key)
      if (event.key === 'Escape') setTypedText(none)
      if (event.key !== 'Enter' || typedText === undefined) return
      event.preventDefault()
      commit()
    },
    onPointerDown() {
      isKeyed.current = false
    },
    onChange({ target: { value } }) {
      setTypedText(isKeyed.current ? value : undefined)
      if (!isKeyed.current && value !== none) onPick(value)
    },
    onBlur: commit,
  }
}
