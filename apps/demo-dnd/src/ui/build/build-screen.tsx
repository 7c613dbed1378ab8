import { hasExpert } from '@encounter-lab/lab/encounter/schema.ts'
import { capitalized, percent } from '@encounter-lab/lab/text/words.ts'
import type { Formation } from '@encounter-lab/rules-5e/schema/setup.ts'
import { FORMATIONS } from '@encounter-lab/rules-5e/schema/setup.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import { DEFAULT_TACTIC, TACTICS } from '@encounter-lab/tactics/tactics.ts'
import { EncounterRoute } from '../editor/editor-routes.tsx'
import { fieldBinder } from '../form/field-binder.ts'
import './build.css'
import type { ReactElement } from 'react'
import { useEditor } from '../editor/editor-context.ts'
import { CheckboxField, SelectField } from '../form/fields.tsx'
import { Estimate } from './estimate.tsx'
import { MapEditor } from './map-editor.tsx'
import { PackPanel } from './pack-panel.tsx'
import { SidePanel } from './side-panel.tsx'

function formationText(formation: Formation): string {
  const feet = FORMATIONS[formation] * FEET_PER_SQUARE
  return `${capitalized(formation)}: ${feet === 0 ? 'close together' : `${feet} ft or more apart`}`
}

function Tactics(): ReactElement {
  const editor = useEditor()
  const { tactics, holdBack, formation, distance, groupInitiative } = editor.file
  const bindFormation = fieldBinder(formation ?? {}, (changed) =>
    editor.edit({ formation: Object.keys(changed).length > 0 ? changed : undefined }),
  )
  return (
    <section className="panel" aria-label="Tactics">
      <h2>Tactics</h2>
      {(['party', 'foes'] as const).map((side) => (
        <div className="fields" key={side}>
          <SelectField
            label={`${capitalized(side)}: tactic`}
            options={Object.keys(TACTICS)}
            value={tactics[side] ?? DEFAULT_TACTIC}
            onChange={(tactic) => editor.edit({ tactics: { ...tactics, [side]: tactic } })}
          />
          <SelectField
            label={`${capitalized(side)}: resources held back`}
            options={[0, 0.25, 0.5, 0.75, 1]}
            textOf={(share) => percent(share)}
            value={holdBack[side] ?? 0}
            onChange={(share) => editor.edit({ holdBack: { ...holdBack, [side]: share } })}
          />
          {editor.file[side].some(({ at }) => !at) && (
            <SelectField
              label={`${capitalized(side)}: formation`}
              placeholder="Varies by fight"
              options={Object.keys(FORMATIONS) as Formation[]}
              textOf={formationText}
              {...bindFormation(side)}
            />
          )}
        </div>
      ))}
      <div className="fields">
        <SelectField
          label="Unplaced sides start"
          options={[5, 10, 20, 30, 40, 60, 90, 120, 200]}
          textOf={(feet) => `${feet} ft apart`}
          value={distance}
          onChange={(feet) => editor.edit({ distance: feet })}
        />
        <CheckboxField
          label="Identical monsters share initiative"
          isOn={groupInitiative}
          onChange={(isOn) => editor.edit({ groupInitiative: isOn })}
        />
      </div>
      {hasExpert(editor.file) && (
        <p className="hint">
          Expert plays each turn out many times, so one simulated fight takes seconds.
        </p>
      )}
    </section>
  )
}

export function BuildScreen({ path }: { path: string | undefined }): ReactElement {
  return (
    <EncounterRoute screen="build" path={path}>
      <Estimate />
      <div className="sides">
        <SidePanel side="party" />
        <SidePanel side="foes" />
        <PackPanel />
        <Tactics />
      </div>
      <MapEditor />
    </EncounterRoute>
  )
}
