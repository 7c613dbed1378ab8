import type { ReactElement } from 'react'
import { useDraft } from './use-draft.ts'

interface Props {
  label: string
  value: number | undefined
  /** Stands in an empty field. */
  usual?: number | string
  min: number
  max: number
  onChange: (value: number) => void
  /** Without it, the field can't be left empty. */
  onClear?: () => void
}

/** For a whole number. */
export function NumberField({
  label,
  value,
  usual,
  min,
  max,
  onChange,
  onClear,
}: Props): ReactElement {
  const enter = (text: string): void => {
    const entered = Math.max(min, Math.min(max, Math.round(Number(text))))
    if (text && entered !== value) onChange(entered)
    if (text === '' && value !== undefined) onClear?.()
  }
  const { draft, setDraft, commit } = useDraft(enter)
  // The browser steps an empty field from 0, and not from what it shows.
  const step = (text: string): void =>
    enter(
      value === undefined &&
        draft === undefined &&
        typeof usual === 'number' &&
        Math.abs(Number(text)) <= 1
        ? `${usual}`
        : text,
    )
  return (
    <label>
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={draft ?? value ?? ''}
        placeholder={`${usual ?? ''}`}
        onChange={({ target, nativeEvent }) =>
          (nativeEvent as InputEvent).inputType || draft !== undefined
            ? setDraft(target.value)
            : step(target.value)
        }
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </label>
  )
}
