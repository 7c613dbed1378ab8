import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'
import { binder } from '../form/bound.ts'
import { TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'

interface Props {
  listed: ListedCombatant
  sheet: Sheet | undefined
  onChange: (listed: ListedCombatant) => void
}

export function CombatantNumbers({ listed, sheet, onChange }: Props): ReactElement {
  const bound = binder(listed, onChange)
  const overrides = binder(listed.overrides ?? {}, bound('overrides').onChange)
  const totals = sheet && withTotals(sheet, listed.running)
  const isRaised = totals && totals.ac > (listed.overrides?.ac ?? totals.ac)
  return (
    <>
      <TextField
        label="Name"
        value={listed.name}
        usual={sheet?.name}
        onChange={(text) => (text ? bound('name').onChange(text) : bound('name').onClear())}
      />
      <NumberField label="AC" min={0} max={100} usual={totals?.ac} {...overrides('ac')} />
      <NumberField
        label="Hit points"
        min={1}
        max={100_000}
        usual={sheet?.hp}
        {...overrides('hp')}
      />
      <NumberField
        label="Initiative"
        min={-100}
        max={100}
        usual={sheet?.initiative}
        {...overrides('initiative')}
      />
      <NumberField
        label="Speed"
        min={0}
        max={1000}
        usual={totals?.speeds.walk}
        {...binder(listed.overrides?.speeds ?? {}, overrides('speeds').onChange)('walk')}
      />
      <NumberField
        label="Damage, %"
        min={5}
        max={1000}
        usual={100}
        value={listed.damageScale && Math.round(100 * listed.damageScale)}
        onChange={(share) => bound('damageScale').onChange(share / 100)}
        onClear={bound('damageScale').onClear}
      />
      {isRaised && (
        <p className="hint wide">A spell under Already running raises its AC to {totals.ac}.</p>
      )}
    </>
  )
}
