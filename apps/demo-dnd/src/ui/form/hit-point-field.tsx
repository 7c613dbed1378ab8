import type { ReactElement } from 'react'
import { useUncommittedText } from './use-uncommitted-text.ts'

interface Props {
  label: string
  value: number | undefined
  /** Shown while the field is empty. */
  placeholder?: number
  /** For a number with no sign. */
  onSet: (hp: number) => void
  /** For one with a sign: damage if it is negative, and else healing. */
  onAdd: (change: number) => void
  onClear?: () => void
}

/** 12 sets the hit points, −12 deals damage and +12 heals. */
export function HitPointField({
  label,
  value,
  placeholder,
  onSet,
  onAdd,
  onClear,
}: Props): ReactElement {
  const { typedText, setTypedText, commit } = useUncommittedText((text) => {
    const [, sign, digits] = /^([-+−–]?)(\d{1,6})$/.exec(text.replace(/\s/g, '')) ?? []
    if (text === '') onClear?.()
    else if (sign) onAdd(sign === '+' ? Number(digits) : -Number(digits))
    else if (digits && Number(digits) !== value) onSet(Number(digits))
  })
  return (
    <label>
      {label}
      <input
        type="text"
        className="hit-points"
        title="12 sets them, −12 deals damage and +12 heals"
        value={typedText ?? value ?? ''}
        placeholder={`${placeholder ?? ''}`}
        onChange={({ target }) => setTypedText(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </label>
  )
}
