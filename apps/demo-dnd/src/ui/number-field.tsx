import { type ReactElement, useState } from 'react'

interface Props {
  label: string
  value: number
  min: number
  max: number
  onChange: (value: number) => void
}

/** A whole number that counts once it is entered, so that the 1 on the way to 12 changes nothing. */
export function NumberField({ label, value, min, max, onChange }: Props): ReactElement {
  const [draft, setDraft] = useState<string>()
  const commit = (text: string | undefined): void => {
    setDraft(undefined)
    const entered = Math.max(min, Math.min(max, Math.round(Number(text))))
    if (text && entered !== value) onChange(entered)
  }
  return (
    <label>
      {label}
      <input
        type="number"
        min={min}
        max={max}
        value={draft ?? value}
        onChange={({ target, nativeEvent }) =>
          (nativeEvent as InputEvent).inputType ? setDraft(target.value) : commit(target.value)
        }
        onBlur={() => commit(draft)}
        onKeyDown={({ key }) => key === 'Enter' && commit(draft)}
      />
    </label>
  )
}
