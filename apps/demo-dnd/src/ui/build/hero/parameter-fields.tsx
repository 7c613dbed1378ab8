import type { Content } from '@encounter-lab/content/packs/content.ts'
import type { Block, Parameter } from '@encounter-lab/content/packs/schema.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import {
  CONDITIONS,
  DAMAGE_TYPES,
  SCORE_NAMES,
  SCORES,
  type Score,
} from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../../form/field-binder.ts'
import { CheckboxField, SelectField } from '../../form/fields.tsx'
import { NumberField } from '../../form/number-field.tsx'
import { sortedNames } from '../combatant-edits.ts'

type Values = Readonly<Record<string, unknown>>
type Word = string | number

const DICE = [4, 6, 8, 10, 12, 20]

const isTemplate = (value: unknown): boolean =>
  typeof value === 'object' || (typeof value === 'string' && value.startsWith('='))

interface FieldProps {
  parameter: Parameter
  content: Content
  value: unknown
  onChange: (value: unknown) => void
  onClear: () => void
}

function optionsOf({ kind }: Parameter, { spells }: Content): readonly Word[] {
  if (kind === 'spell') return sortedNames(spells.filter(({ castings }) => castings))
  if (kind === 'die') return DICE
  return kind === 'score' ? SCORES : kind === 'condition' ? CONDITIONS : DAMAGE_TYPES
}

function wordText({ kind }: Parameter, word: Word): string {
  if (isTemplate(word)) return 'Follows the hero'
  if (kind === 'die') return `d${word}`
  return (kind === 'score' && SCORE_NAMES[word as Score]) || capitalized(`${word}`) || 'None'
}

/** A value that follows the hero, such as its level, stays so until the user gives another. */
function ParameterField({
  parameter,
  content,
  value,
  onChange,
  onClear,
}: FieldProps): ReactElement {
  const { label, kind, usual } = parameter
  const present = value ?? usual
  if (kind === 'flag')
    return <CheckboxField label={label} isOn={present === true} onChange={onChange} />
  if (kind === 'number')
    return (
      <NumberField
        {...{ label, onChange, onClear }}
        min={-1000}
        max={1000}
        value={typeof value === 'number' ? value : undefined}
        placeholder={typeof present === 'number' ? present : 'Auto'}
      />
    )
  const usualWord = (usual === false ? '' : usual) as Word
  return (
    <SelectField<Word>
      label={label}
      options={[...new Set([usualWord, ...optionsOf(parameter, content)])]}
      value={typeof present === 'object' ? '=' : ((present || usualWord) as Word)}
      textOf={(word) => wordText(parameter, word)}
      onChange={(word) => (word === usualWord ? onClear() : onChange(word))}
    />
  )
}

interface Props {
  block: Block
  content: Content
  values: Values | undefined
  onChange: (values: Values) => void
}

export function ParameterFields({ block, content, values = {}, onChange }: Props): ReactElement[] {
  const bind = fieldBinder(values, onChange)
  const hasOwnType =
    values.ownType ?? block.parameters.find(({ name }) => name === 'ownType')?.usual
  // While the weapon's damage type is used, a choice of another would do nothing.
  const shown = block.parameters.filter(({ name }) => name !== 'type' || hasOwnType !== true)
  return shown.map((parameter) => (
    <ParameterField
      key={parameter.name}
      {...{ parameter, content }}
      {...bind(parameter.name)}
      onChange={(value) => onChange({ ...values, [parameter.name]: value })}
    />
  ))
}
