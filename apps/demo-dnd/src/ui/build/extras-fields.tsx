import { SPELLS } from '@encounter-lab/content/spells/book.ts'
import { weaponsOf } from '@encounter-lab/lab/encounter/extras.ts'
import type { Extra } from '@encounter-lab/lab/encounter/schema.ts'
import { DAMAGE_TYPES, WEAPON_QUALITIES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../form/field-binder.ts'
import { CheckboxField, SelectField, TagsField, TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'

const PRESETS = {
  'A bonus': { name: 'Magic weapon', bonus: { attack: 1, damage: 1 } },
  'Silvered or magical weapons': { name: 'Silvered weapons', weapons: ['silvered'] },
  'Extra damage': { name: 'Extra damage', extraDamage: '1d6 fire' },
  'A resistance': { name: 'Resistance', resistance: ['fire'] },
  'A reaction that adds to AC': { name: 'Parry', reaction: { ac: 2 } },
  'A reaction that lessens damage': { name: 'Ward', reaction: { reduce: '1d10 + 3' } },
  'A spell with charges': { name: 'Wand', spell: 'Magic Missile', charges: 3 },
} satisfies Record<string, Extra>

const BONUSES = {
  ac: 'AC',
  attack: 'To hit',
  damage: 'Damage',
  save: 'Saves',
  dc: 'Spell DC',
  initiative: 'Initiative',
  speed: 'Speed',
} as const

function ExtraFields({
  extra,
  onChange,
  onRemove,
}: {
  extra: Extra
  onChange: (extra: Extra) => void
  onRemove: () => void
}): ReactElement {
  const bind = fieldBinder(extra, onChange)
  const { name, bonus, extraDamage, resistance, reaction, spell, weapons } = extra
  return (
    <fieldset className="ability fields" aria-label={name}>
      <TextField
        label="Called"
        value={name}
        onChange={(text) => text && onChange({ ...extra, name: text })}
      />
      {bonus &&
        Object.entries(BONUSES).map(([key, label]) => (
          <NumberField
            key={key}
            label={label}
            min={-100}
            max={100}
            {...fieldBinder(bonus, bind('bonus').onChange)(key as keyof typeof BONUSES)}
          />
        ))}
      {extraDamage && (
        <TextField
          label="Dice and type"
          value={extraDamage}
          onChange={(text) => text && onChange({ ...extra, extraDamage: text })}
        />
      )}
      {extraDamage && (
        <CheckboxField
          label="Once a turn"
          isOn={extra.oncePerTurn}
          onChange={bind('oncePerTurn').onChange}
        />
      )}
      {reaction?.ac && (
        <NumberField
          label="AC"
          min={1}
          max={30}
          value={reaction.ac}
          onChange={(ac) => onChange({ ...extra, reaction: { ac } })}
        />
      )}
      {reaction?.reduce && (
        <TextField
          label="Dice"
          value={reaction.reduce}
          onChange={(reduce) => reduce && onChange({ ...extra, reaction: { reduce } })}
        />
      )}
      {spell && (
        <SelectField
          label="Spell"
          options={SPELLS.filter(({ inCombat }) => inCombat).map((one) => one.name)}
          {...bind('spell')}
        />
      )}
      {spell && <NumberField label="At level" min={1} max={9} {...bind('level')} />}
      {spell && <NumberField label="DC" min={1} max={50} {...bind('dc')} />}
      {!bonus && !resistance && !weapons && (
        <NumberField label="Charges" min={1} max={100} {...bind('charges')} />
      )}
      <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
        Remove
      </button>
      {(bonus || weapons) && (
        <TagsField
          label="Its attacks count as"
          options={WEAPON_QUALITIES}
          values={weaponsOf(extra)}
          onChange={(chosen) => onChange({ ...extra, weapons: chosen })}
        />
      )}
      {resistance && (
        <TagsField
          label="Resists"
          options={DAMAGE_TYPES}
          values={resistance}
          onChange={bind('resistance').onChange}
        />
      )}
    </fieldset>
  )
}

export function ExtrasFields({
  extras = [],
  onChange,
}: {
  extras: Extra[] | undefined
  onChange: (extras: Extra[]) => void
}): ReactElement {
  return (
    <>
      <p className="hint">Quick adjustments, such as a bonus to its attacks or its save DC.</p>
      {extras.map((extra, index) => (
        <ExtraFields
          // biome-ignore lint/suspicious/noArrayIndexKey: an extra can be renamed, so its place is its identity
          key={index}
          extra={extra}
          onChange={(changed) => onChange(extras.with(index, changed))}
          onRemove={() => onChange(extras.toSpliced(index, 1))}
        />
      ))}
      <div className="fields">
        <SelectField
          label="Add an extra"
          value={undefined}
          placeholder="Pick…"
          options={Object.keys(PRESETS) as (keyof typeof PRESETS)[]}
          onChange={(kind) => onChange([...extras, PRESETS[kind]])}
        />
      </div>
    </>
  )
}
