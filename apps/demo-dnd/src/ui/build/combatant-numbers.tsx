import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'
import { fieldBinder } from '../form/field-binder.ts'
import { TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'

interface Props {
  combatant: ListedCombatant
  sheet: Sheet | undefined
  onChange: (combatant: ListedCombatant) => void
}

export function NameField({ combatant, sheet, onChange }: Props): ReactElement {
  const name = fieldBinder(combatant, onChange)('name')
  return (
    <TextField
      label="Name"
      value={combatant.name}
      placeholder={sheet?.name}
      onChange={(text) => (text ? name.onChange(text) : name.onClear())}
    />
  )
}

export function ArmorAndHitPoints({ combatant, sheet, onChange }: Props): ReactElement {
  const bind = fieldBinder(combatant, onChange)
  const overrides = fieldBinder(combatant.overrides ?? {}, bind('overrides').onChange)
  const totals = sheet && withTotals(sheet, combatant.running)
  return (
    <>
      <NumberField label="AC" min={0} max={100} placeholder={totals?.ac} {...overrides('ac')} />
      <NumberField
        label="Hit points"
        min={1}
        max={100_000}
        placeholder={sheet?.hp}
        {...overrides('hp')}
      />
    </>
  )
}

export function RaisedArmorHint({
  combatant,
  sheet,
}: Omit<Props, 'onChange'>): ReactElement | null {
  const ac = sheet ? withTotals(sheet, combatant.running).ac : 0
  return ac > (combatant.overrides?.ac ?? ac) ? (
    <p className="hint wide">A spell under Already running raises its AC to {ac}.</p>
  ) : null
}

export function OtherNumbers({ combatant, sheet, onChange }: Props): ReactElement {
  const bind = fieldBinder(combatant, onChange)
  const overrides = fieldBinder(combatant.overrides ?? {}, bind('overrides').onChange)
  return (
    <>
      <NumberField
        label="Initiative"
        min={-100}
        max={100}
        placeholder={sheet?.initiative}
        {...overrides('initiative')}
      />
      <NumberField
        label="Speed"
        min={0}
        max={1000}
        placeholder={sheet && withTotals(sheet, combatant.running).speeds.walk}
        {...fieldBinder(combatant.overrides?.speeds ?? {}, overrides('speeds').onChange)('walk')}
      />
      <NumberField
        label="Damage, %"
        min={5}
        max={1000}
        placeholder={100}
        value={combatant.damageScale && Math.round(100 * combatant.damageScale)}
        onChange={(share) => bind('damageScale').onChange(share / 100)}
        onClear={bind('damageScale').onClear}
      />
    </>
  )
}
