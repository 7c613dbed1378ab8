import { type ReactElement, useState } from 'react'

/** A number with decimals that counts as it is typed, whenever it is in range. */
export function DecimalField({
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
  const [typedText, setTypedText] = useState<string>()
  const within = (number: number): number => Math.max(min, Math.min(max, number))
  return (
    <label>
      {label}
      <input
        type="number"
        step="any"
        value={typedText ?? Number(value.toFixed(2))}
        onChange={({ target: { value: text, valueAsNumber } }) => {
          setTypedText(text)
          if (within(valueAsNumber) === valueAsNumber) onChange(valueAsNumber)
        }}
        onBlur={() => {
          if (typedText) onChange(within(Number(typedText)))
          setTypedText(undefined)
        }}
      />
    </label>
  )
}
