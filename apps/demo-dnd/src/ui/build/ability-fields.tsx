import type { Additions, Group } from '@encounter-lab/lab/ability-form/fields.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react'
import { useAddingSelect } from '../form/use-adding-select.ts'
import { AbilityField } from './ability-field.tsx'

interface Props {
  group: Group
  /** Also the fields that few abilities need. */
  showsAll: boolean
  onChange: (ability: Ability) => void
}

function AddSelect({
  label,
  additions,
  onChange,
}: Pick<Props, 'onChange'> & { label: string; additions: Additions }): ReactElement {
  const adding = useAddingSelect('', (name) => additions[name] && onChange(additions[name]()))
  return (
    <select className="add" aria-label={label} {...adding}>
      <option value="">{label}…</option>
      {Object.keys(additions).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  )
}

/** A group's fields and the groups inside it. `children` stand before its fields. */
export function AbilityFields({
  group: { adds, fields = [], groups = [], additions = {}, words, hasMore },
  children,
  ...props
}: Props & { children?: ReactNode }): ReactElement {
  return (
    <>
      <div className="fields">
        {children}
        {fields.map((field) => (
          <AbilityField key={field.label} field={field} {...props} />
        ))}
      </div>
      {words && <p className="hint">{words} This has no fields, and stays as it is.</p>}
      {hasMore && !words && (
        <p className="hint">It has more than these fields, which stays as it is.</p>
      )}
      {groups.map((group, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: groups of one title differ only in their place
        <FieldGroup key={`${index} ${group.title}`} group={group} {...props} />
      ))}
      {Object.keys(additions).length > 0 && (
        <AddSelect label={`Add ${adds}`} additions={additions} onChange={props.onChange} />
      )}
    </>
  )
}

function FieldGroup(props: Props): ReactElement | null {
  const { title, groups = [], remove, isRow, isRare } = props.group
  const [wasFilled] = useState(groups.length > 0)
  if (isRare && !props.showsAll && !wasFilled && groups.length === 0) return null
  const onRemove = ({ currentTarget }: MouseEvent): void => {
    // The button is about to go, and the focus would fall back to the top of the page.
    currentTarget.parentElement?.parentElement?.focus()
    if (remove) props.onChange(remove())
  }
  return (
    <fieldset className={remove ? 'part' : 'section'} aria-label={title} tabIndex={-1}>
      {!isRow && <b>{title}</b>}
      <AbilityFields {...props} />
      {remove && (
        <button type="button" className="remove" aria-label={`Remove ${title}`} onClick={onRemove}>
          ×
        </button>
      )}
    </fieldset>
  )
}
