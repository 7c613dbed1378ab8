import { unreadSpans } from '@encounter-lab/importers/stat-block/unread-spans.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { capitalized } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import { supportOf } from '@encounter-lab/rules-5e/schema/support.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import { allSteps } from '@encounter-lab/rules-5e/schema/walk.ts'
import { MOST_DICE } from '@encounter-lab/tabletop/dice.ts'
import type { ReactElement } from 'react'
import { SelectField, TextField } from '../form/fields.tsx'
import { MarkedText } from '../form/marked-text.tsx'
import { NumberField } from '../form/number-field.tsx'
import { MultiattackFields } from './multiattack-fields.tsx'

const COST_NAMES = {
  passive: 'Trait',
  action: 'Action',
  bonus: 'Bonus action',
  reaction: 'Reaction',
  legendary: 'Legendary action',
  lair: 'Lair action',
}

interface Props {
  ability: Ability
  /** With its spells filled in. */
  resolved: Ability
  /** The names of the actions that a Multiattack can use. */
  actions: readonly string[]
  onChange: (ability: Ability) => void
  onRemove: () => void
}

/** A copy with one of the objects in it replaced. */
function replaced(ability: Ability, old: object, by: object): Ability {
  return JSON.parse(JSON.stringify(ability, (_, value) => (value === old ? by : value)))
}

/** For an ability without source text: a field for each roll and each die in it. */
function RollFields({ ability, onChange }: Pick<Props, 'ability' | 'onChange'>): ReactElement[] {
  const set = <Part extends object>(part: Part, change: Partial<Part>): void =>
    onChange(replaced(ability, part, { ...part, ...change }))
  return allSteps(ability).flatMap((step, index) => {
    const key = `step ${index}`
    if (step.do === 'attack')
      return (
        <NumberField
          key={key}
          label="To hit"
          min={-100}
          max={100}
          value={step.bonus}
          onChange={(bonus) => set(step, { bonus })}
        />
      )
    if (step.do === 'save')
      return (
        <NumberField
          key={key}
          label="DC"
          min={0}
          max={100}
          value={step.dc}
          onChange={(dc) => set(step, { dc })}
        />
      )
    return (step.do === 'damage' ? step.parts : []).flatMap((part, nth) => {
      const { dice, type } = part
      const place = `${key}, part ${nth}`
      return [
        <NumberField
          key={`${place} count`}
          label="Dice"
          min={0}
          max={MOST_DICE}
          value={dice.count}
          onChange={(count) => set(dice, { count })}
        />,
        <SelectField
          key={`${place} sides`}
          label="Die"
          options={[4, 6, 8, 10, 12, 20]}
          textOf={(sides) => `d${sides}`}
          value={dice.sides}
          onChange={(sides) => set(dice, { sides })}
        />,
        <NumberField
          key={`${place} bonus`}
          label="Plus"
          min={-1000}
          max={1000}
          value={dice.bonus}
          onChange={(bonus) => set(dice, { bonus })}
        />,
        <SelectField
          key={`${place} type`}
          label="Damage"
          options={DAMAGE_TYPES}
          value={type}
          onChange={(changed) => set(part, { type: changed })}
        />,
      ]
    })
  })
}

export function AbilityEditor({
  ability,
  resolved,
  actions,
  onChange,
  onRemove,
}: Props): ReactElement {
  const { name, source, cost } = ability
  const { level, note } = supportOf(resolved)
  // Spellcasting has a description for each spell, but the first, which names them all, is enough.
  const descriptions = describeAbility(resolved).slice(0, resolved.casting ? 1 : undefined)
  return (
    <fieldset className="ability fields" aria-label={name}>
      {source ? (
        <>
          <TextField
            label="Title"
            value={source.title}
            onChange={(title) => title && onChange({ ...ability, source: { ...source, title } })}
          />
          <SelectField
            label="Kind"
            options={Object.keys(COST_NAMES) as (keyof typeof COST_NAMES)[]}
            textOf={(kind) => COST_NAMES[kind]}
            value={cost === 'free' || cost === 'granted' ? 'passive' : cost}
            onChange={(kind) => onChange({ ...ability, cost: kind })}
          />
        </>
      ) : (
        <>
          <b className="wide">{name}</b>
          <RollFields ability={ability} onChange={onChange} />
          <MultiattackFields
            ability={ability}
            actions={actions}
            onChange={(part, change) => onChange(replaced(ability, part, { ...part, ...change }))}
          />
        </>
      )}
      <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
        Remove
      </button>
      <div className="columns wide">
        {source && (
          <MarkedText
            label="Text, as a stat block words it"
            text={source.text}
            marksIn={(text) => unreadSpans(text, resolved.missing ?? [])}
            onChange={(text) => onChange({ ...ability, source: { ...source, text } })}
          />
        )}
        <p className="hint understood">
          <b data-level={level}>{capitalized(level)}.</b> {descriptions.join(' ')}{' '}
          {note && <mark>{note}</mark>}
        </p>
      </div>
    </fieldset>
  )
}
