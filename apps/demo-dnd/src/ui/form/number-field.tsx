import { type ReactElement, useState } from 'react'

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

/** A whole number that counts once it is entered, so that the 1 on the way to 12 changes nothing. */
export function NumberField({
  label,
  value,
  usual,
  min,
  max,
  onChange,
  onClear,
}: Props): ReactElement {
  const [draft, setDraft] = useState<string>()
  const commit = (text: string | undefined): void => {
    setDraft(undefined)
    const entered = Math.max(min, Math.min(max, Math.round(Number(text))))
    if (text && entered !== value) onChange(entered)
    if (text === '' && value !== undefined) onClear?.()
  }
  // The browser steps an empty field from 0, and not from what it shows.
  const step = (text: string): void =>
    commit(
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
          (nativeEvent as InputEvent).inputType ? setDraft(target.value) : step(target.value)
        }
        onBlur={() => commit(draft)}
        onKeyDown={({ key }) => key === 'Enter' && commit(draft)}
      />
    </label>
  )
}
