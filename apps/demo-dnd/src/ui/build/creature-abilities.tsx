import { resolvedCreature } from '@encounter-lab/lab/encounter/sheets.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { ReactElement } from 'react'
import { SelectField } from '../form/fields.tsx'
import { AbilityEditor } from './ability-editor.tsx'
import { TEMPLATES } from './ability-templates.ts'

export function CreatureAbilities({
  sheet,
  change,
}: {
  sheet: Sheet
  change: (sheet: Sheet) => void
}): ReactElement {
  const { abilities } = sheet
  const { abilities: resolved } = resolvedCreature(sheet)
  const actions = abilities.filter(({ cost, multiattacks }) => cost === 'action' && !multiattacks)
  return (
    <>
      {abilities.map((ability, index) => (
        <AbilityEditor
          // biome-ignore lint/suspicious/noArrayIndexKey: an ability can be renamed, so its place is its identity
          key={index}
          ability={ability}
          actions={actions.map(({ name }) => name)}
          resolved={resolved[index] ?? ability}
          onChange={(changed) => change({ ...sheet, abilities: abilities.with(index, changed) })}
          onRemove={() => change({ ...sheet, abilities: abilities.toSpliced(index, 1) })}
        />
      ))}
      <div className="fields">
        <SelectField
          label="Add an ability"
          value={undefined}
          placeholder="Pick…"
          options={Object.keys(TEMPLATES) as (keyof typeof TEMPLATES)[]}
          onChange={(kind) =>
            change({ ...sheet, abilities: [...abilities, TEMPLATES[kind](abilities)] })
          }
        />
      </div>
    </>
  )
}
