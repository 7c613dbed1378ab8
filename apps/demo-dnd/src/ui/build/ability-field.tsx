import { type Field, FieldError, type TypedField } from '@encounter-lab/lab/ability-form/fields.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { type ReactElement, useId, useState } from 'react'
import { CheckboxField, TagsField } from '../form/fields.tsx'
import { useAddingSelect } from '../form/use-adding-select.ts'

/** Runs a change, and keeps the message if a field refuses it. */
function useRefusal(): [message: string | undefined, attempt: (change: () => void) => boolean] {
  const [message, setMessage] = useState<string>()
  const attempt = (change: () => void): boolean => {
    try {
      change()
      setMessage(undefined)
      return true
    } catch (error) {
      if (!(error instanceof FieldError)) throw error
      setMessage(error.message)
      return false
    }
  }
  return [message, attempt]
}

function Refusal({
  id,
  message,
}: {
  id?: string
  message: string | undefined
}): ReactElement | null {
  if (!message) return null
  return (
    <span id={id} className="refusal" role="alert">
      {message}
    </span>
  )
}

/** Text that is refused stays in the box, above the reason. `onEnter` refuses with a `FieldError`. */
export function CheckedField({
  kind,
  label,
  value,
  placeholder,
  isDigits,
  onEnter,
}: Omit<TypedField, 'set'> & { onEnter: (text: string) => void }): ReactElement {
  const [typedText, setTypedText] = useState<string>()
  const [message, attempt] = useRefusal()
  const id = useId()
  const commit = (): void => {
    if (typedText === undefined) return
    if (attempt(() => typedText === value || onEnter(typedText))) setTypedText(undefined)
  }
  return (
    <div className="checked-field" data-kind={kind}>
      <label>
        {label}
        <input
          type="text"
          inputMode={isDigits ? 'numeric' : undefined}
          maxLength={100}
          autoComplete="off"
          spellCheck={false}
          value={typedText ?? value}
          placeholder={placeholder}
          aria-invalid={!!message}
          aria-describedby={message && id}
          onChange={({ target }) => setTypedText(target.value)}
          onBlur={commit}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
        />
      </label>
      <Refusal id={id} message={message} />
    </div>
  )
}

/** A choice can reset other fields, so the options that the arrows pass through must not count. */
function ChoiceField({
  label,
  value,
  options,
  onPick,
}: Extract<Field, { kind: 'choice' }> & { onPick: (value: string) => void }): ReactElement {
  const picking = useAddingSelect(value, onPick)
  return (
    <label>
      {label}
      <select {...picking}>
        {Object.entries(options).map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  )
}

const isFilled = ({ value }: Field): boolean => (Array.isArray(value) ? value.length > 0 : !!value)

interface Props {
  field: Field
  showsAll: boolean
  onChange: (ability: Ability) => void
}

export function AbilityField({ field, showsAll, onChange }: Props): ReactElement | null {
  const [message, attempt] = useRefusal()
  // A field that is emptied must not vanish from under the hand that did it.
  const [wasFilled] = useState(isFilled(field))
  if (field.isRare && !showsAll && !wasFilled && !isFilled(field)) return null
  const { label } = field
  switch (field.kind) {
    case 'flag':
      return (
        <CheckboxField
          label={label}
          isOn={field.value}
          onChange={(on) => onChange(field.set(on))}
        />
      )
    case 'choice':
      return <ChoiceField {...field} onPick={(value) => onChange(field.set(value))} />
    case 'choices':
      return (
        <div className="choices">
          <TagsField
            label={label}
            values={field.value}
            options={Object.keys(field.options)}
            textOf={(value) => field.options[value] ?? capitalized(value)}
            onChange={(values) => attempt(() => onChange(field.set(values)))}
          />
          <Refusal message={message} />
        </div>
      )
    default:
      return <CheckedField {...field} onEnter={(text) => onChange(field.set(text))} />
  }
}
