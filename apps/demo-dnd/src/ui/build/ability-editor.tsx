import './ability-editor.css'
import {
  withFieldsChanged,
  withFieldsReplaced,
  withNoteCovered,
  withRenaming,
  withText,
} from '@encounter-lab/importers/stat-block/edit.ts'
import { unreadSpans } from '@encounter-lab/importers/stat-block/unread-spans.ts'
import { COST_NAMES } from '@encounter-lab/lab/ability-form/costs.ts'
import { refuse } from '@encounter-lab/lab/ability-form/fields.ts'
import { formOf } from '@encounter-lab/lab/ability-form/form.ts'
import { resolvedCreature } from '@encounter-lab/lab/encounter/sheets.ts'
import { keyOf } from '@encounter-lab/lab/files/input-error.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { type ReactElement, type Ref, useState } from 'react'
import { CheckboxField } from '../form/fields.tsx'
import { MarkedText } from '../form/marked-text.tsx'
import { AbilityAccount } from './ability-account.tsx'
import { CheckedField } from './ability-field.tsx'
import { AbilityFields } from './ability-fields.tsx'

interface Props {
  sheet: Sheet
  /** The ability's place in the sheet. */
  index: number
  onChange: (sheet: Sheet) => void
}

function SourceText({ sheet, index, onChange }: Props): ReactElement | null {
  const { name, source, missing = [] } = sheet.abilities[index] as Ability
  if (!source) return null
  return (
    <div className="source-text fields">
      {source.edited && source.title !== name && <b className="hint">{source.title}</b>}
      <MarkedText
        label="Text, as a stat block words it"
        text={source.text}
        marksIn={(text) => unreadSpans(text, missing)}
        onChange={(text) => onChange(withText(sheet, index, text))}
      />
      {source.edited && (
        <p className="hint note">
          The fields are played, and not this text.
          <button
            type="button"
            onClick={({ currentTarget }) => {
              currentTarget.closest('fieldset')?.focus()
              onChange(withFieldsReplaced(sheet, index))
            }}
          >
            Replace the fields from it
          </button>
        </p>
      )}
    </div>
  )
}

function Form({ sheet, index, onChange }: Props): ReactElement {
  const [showsAll, setShowsAll] = useState(false)
  const ability = sheet.abilities[index] as Ability
  const rename = (typed: string): void => {
    const name = typed.trim() || refuse('It needs a name.')
    if (sheet.abilities.some((other) => other !== ability && keyOf(other.name) === keyOf(name)))
      refuse('Another ability has this name.')
    onChange(withRenaming(sheet, index, name))
  }
  return (
    <div className="ability-form">
      <AbilityFields
        group={formOf(ability, sheet)}
        showsAll={showsAll}
        onChange={(changed) => onChange(withFieldsChanged(sheet, index, changed))}
      >
        <CheckedField kind="text" label="Ability name" value={ability.name} onEnter={rename} />
      </AbilityFields>
      <div className="fields">
        <CheckboxField label="Show the rarer fields" isOn={showsAll} onChange={setShowsAll} />
      </div>
    </div>
  )
}

export function AbilityEditor({
  id,
  isOpen,
  onToggle,
  onRemove,
  ref,
  ...props
}: Props & {
  id: string
  isOpen: boolean
  onToggle: () => void
  onRemove: () => void
  ref: Ref<HTMLFieldSetElement>
}): ReactElement {
  const { sheet, index, onChange } = props
  const ability = sheet.abilities[index] as Ability
  const { name, cost, source, missing = [] } = ability
  const resolved = resolvedCreature(sheet)
  const toggle = isOpen ? 'Fold' : 'Edit'
  return (
    <fieldset
      ref={ref}
      id={id}
      className="ability-editor"
      aria-label={name}
      data-open={isOpen}
      tabIndex={-1}
    >
      <header>
        <p>
          <b>{source && !source.edited ? source.title : name}</b> <small>{COST_NAMES[cost]}</small>
        </p>
        <button
          type="button"
          aria-label={`${toggle} ${name}`}
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          {toggle}
        </button>
        <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
          Remove
        </button>
      </header>
      <div className="ability-body">
        <div className="ability-words">
          <SourceText {...props} />
          <AbilityAccount
            sheet={resolved}
            ability={resolved.abilities[index] ?? ability}
            ownNotes={missing}
            onCovered={(note) => onChange(withNoteCovered(sheet, index, note))}
          />
        </div>
        {isOpen && <Form {...props} />}
      </div>
    </fieldset>
  )
}
