import type { ReactElement } from 'react'
import type { Listed } from '../../formats/encounter/schema.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { binder } from '../form/bound.ts'
import { TextField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'

interface Props {
  listed: Listed
  sheet: Sheet | undefined
  onChange: (listed: Listed) => void
}

export function CombatantNumbers({ listed, sheet, onChange }: Props): ReactElement {
  const bound = binder(listed, onChange)
  const overrides = binder(listed.overrides ?? {}, bound('overrides').onChange)
  return (
    <>
      <TextField
        label="Name"
        value={listed.name}
        usual={listed.class ?? listed.monster}
        onChange={(text) => (text ? bound('name').onChange(text) : bound('name').onClear())}
      />
      <NumberField label="Base AC" min={0} max={100} usual={sheet?.ac} {...overrides('ac')} />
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
        usual={sheet?.speeds.walk}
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
    </>
  )
}
