import type { ComponentProps } from 'react'
import { useAddingSelect } from './use-adding-select.ts'
import { useUncommittedText } from './use-uncommitted-text.ts'
import './form.css'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { ReactElement } from 'react'

interface TextProps {
  label: string
  value: string | undefined
  placeholder?: string
  /** With the spaces around it gone. It may be empty. */
  onChange: (value: string) => void
}

export function TextField({ label, value = '', placeholder, onChange }: TextProps): ReactElement {
  const { typedText, setTypedText, commit } = useUncommittedText((text) => {
    if (text.trim() !== value) onChange(text.trim())
  })
  return (
    <label>
      {label}
      <input
        type="text"
        maxLength={100}
        value={typedText ?? value}
        placeholder={placeholder}
        onChange={({ target }) => setTypedText(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === 'Enter' && commit()}
      />
    </label>
  )
}

interface SelectProps<Value> {
  label: string
  value: Value | undefined
  options: readonly Value[]
  /** The label of the empty option, if there is one. */
  placeholder?: string
  textOf?: (value: Value) => string
  onChange: (value: Value) => void
  onClear?: () => void
}

const isSame = (one: unknown, other: unknown): boolean =>
  `${one}`.toLowerCase() === `${other}`.toLowerCase()

/** Matches its value in any letter case, as files do. */
export function SelectField<Value extends string | number>({
  label,
  value,
  options,
  placeholder,
  textOf,
  onChange,
  onClear,
}: SelectProps<Value>): ReactElement {
  const all =
    value === undefined || options.some((option) => isSame(option, value))
      ? options
      : [value, ...options]
  const pick = (at: string): void =>
    Number(at) < 0 ? onClear?.() : onChange(all[Number(at)] as Value)
  const adding = useAddingSelect('-1', pick)
  const choosing: ComponentProps<'select'> = {
    value: all.findIndex((option) => isSame(option, value)),
    onChange: ({ target }) => pick(target.value),
  }
  return (
    <label>
      {label}
      <select {...(value === undefined && !onClear ? adding : choosing)}>
        {placeholder !== undefined && <option value={-1}>{placeholder}</option>}
        {all.map((option, index) => (
          <option key={option} value={index}>
            {textOf?.(option) ?? capitalized(`${option}`)}
          </option>
        ))}
      </select>
    </label>
  )
}

export function CheckboxField({
  label,
  isOn,
  onChange,
}: {
  label: string
  isOn: boolean | undefined
  onChange: (isOn: boolean) => void
}): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={!!isOn} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  )
}

interface TagsProps<Value> {
  label: string
  /** Shown after the label, and no part of the field's name. */
  note?: string
  values: readonly Value[] | undefined
  options: readonly Value[]
  textOf?: (value: Value) => string
  onChange: (values: Value[]) => void
}

export function TagsField<Value extends string>({
  label,
  note,
  values = [],
  options,
  textOf = capitalized,
  onChange,
}: TagsProps<Value>): ReactElement {
  const adding = useAddingSelect('', (value) => onChange([...values, value as Value]))
  const left = options.filter((option) => !values.some((value) => isSame(value, option)))
  return (
    <fieldset className="tags" aria-label={label}>
      <legend>{note ? `${label}: ${note}` : label}</legend>
      {[...new Set(values)].map((value) => (
        <button
          key={value}
          type="button"
          aria-label={`Remove ${value}`}
          onClick={() => onChange(values.filter((other) => other !== value))}
        >
          {textOf(value)} ×
        </button>
      ))}
      {left.length > 0 && (
        <select aria-label={`Add to ${label}`} {...adding}>
          <option value="">Add…</option>
          {left.map((option) => (
            <option key={option} value={option}>
              {textOf(option)}
            </option>
          ))}
        </select>
      )}
    </fieldset>
  )
}
