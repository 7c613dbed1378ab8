import type { ReactElement } from 'react'
import { useUncommittedText } from './use-uncommitted-text.ts'

interface Props {
  label: string
  value: number | undefined
  /** Shown while the field is empty. */
  placeholder?: number | string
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
  placeholder,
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
  const { typedText, setTypedText, commit } = useUncommittedText(enter)
  // The browser steps an empty field from 0, and not from what it shows.
  const step = (text: string): void =>
    enter(
      value === undefined &&
        typedText === undefined &&
        typeof placeholder === 'number' &&
        Math.abs(Number(text)) <= 1
        ? `${placeholder}`
        : text,
    )
  return (
    <label>
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={typedText ?? value ?? ''}
        placeholder={`${placeholder ?? ''}`}
        onChange={({ target, nativeEvent }) =>
          (nativeEvent as InputEvent).inputType || typedText !== undefined
            ? setTypedText(target.value)
            : step(target.value)
        }
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </label>
  )
}
