import { type ReactElement, useState } from 'react'

/** A number with decimals that counts as it is typed, whenever it is in range. */
export function LiveField({
  label,
  value,
  min,
  max,
  onChange,
}: {
  label: string
  value: number
  min: number
  max: number
  onChange: (value: number) => void
}): ReactElement {
  const [draft, setDraft] = useState<string>()
  const within = (number: number): number => Math.max(min, Math.min(max, number))
  return (
    <label>
      {label}
      <input
        type="number"
        step="any"
        value={draft ?? Number(value.toFixed(2))}
        onChange={({ target: { value: text, valueAsNumber } }) => {
          setDraft(text)
          if (within(valueAsNumber) === valueAsNumber) onChange(valueAsNumber)
        }}
        onBlur={() => {
          if (draft) onChange(within(Number(draft)))
          setDraft(undefined)
        }}
      />
    </label>
  )
}
