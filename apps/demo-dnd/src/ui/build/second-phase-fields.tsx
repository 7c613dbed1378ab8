import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import { idOf } from '@encounter-lab/lab/encounter/members.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import type { ReactElement } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { fieldBinder } from '../form/field-binder.ts'
import { CheckboxField, SelectField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { sheetFor } from './combatant-edits.ts'

interface Props {
  combatant: ListedCombatant
  onChange: (combatant: ListedCombatant) => void
}

export function SecondPhaseFields({ combatant, onChange }: Props): ReactElement {
  const { file } = useEditor()
  const { value: phase, ...setting } = fieldBinder(combatant, onChange)('secondPhase')
  const bind = fieldBinder(phase ?? {}, setting.onChange)
  const next = sheetFor(file, phase?.monster ? { monster: phase.monster } : combatant)
  return (
    <div className="fields">
      <CheckboxField
        label="Second phase"
        isOn={!!phase}
        onChange={(isOn) => (isOn ? setting.onChange({}) : setting.onClear())}
      />
      {phase && (
        <>
          <NumberField
            label="New hit points"
            min={1}
            max={100_000}
            placeholder={next?.hp}
            {...bind('hp')}
          />
          <SelectField
            label="New stat block"
            placeholder="The same"
            options={[...new Set([...file.creatures, ...STAT_BLOCKS].map(idOf))]}
            {...bind('monster')}
          />
        </>
      )}
      <p className="hint wide">The first time that it drops to 0 hit points, it fights on anew.</p>
    </div>
  )
}
