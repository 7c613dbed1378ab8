import { DEFAULT_TACTIC, TACTICS } from '../../ai/fifth/tactics.ts'
import { capitalized, percent } from '../../formats/words.ts'
import './build.css'
import type { ReactElement } from 'react'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { CheckField, PickField } from '../form/fields.tsx'
import { useFreshLibrary } from '../library/use-library.ts'
import type { Table } from '../shell/table.ts'
import { BenchPage } from '../workbench/bench-page.tsx'
import { workbench } from '../workbench/workbench.ts'
import { Estimate } from './estimate.tsx'
import { MapEditor } from './map-editor.tsx'
import { SidePanel } from './side-panel.tsx'

function Tactics({
  file: { tactics, holdBack, distance, groupInitiative },
}: {
  file: EncounterFile
}): ReactElement {
  return (
    <section className="panel" aria-label="Tactics">
      <h2>Tactics</h2>
      <div className="fields">
        {(['party', 'foes'] as const).flatMap((side) => [
          <PickField
            key={side}
            label={`${capitalized(side)}: tactic`}
            options={Object.keys(TACTICS)}
            value={tactics[side] ?? DEFAULT_TACTIC}
            onChange={(tactic) => workbench.edit({ tactics: { ...tactics, [side]: tactic } })}
          />,
          <PickField
            key={`${side} share`}
            label={`${capitalized(side)}: resources held back`}
            options={[0, 0.25, 0.5, 0.75, 1]}
            textOf={(share) => percent(share)}
            value={holdBack[side] ?? 0}
            onChange={(share) => workbench.edit({ holdBack: { ...holdBack, [side]: share } })}
          />,
        ])}
        <PickField
          label="Unplaced sides start"
          options={[5, 10, 20, 30, 40, 60, 90, 120, 200]}
          textOf={(feet) => `${feet} ft apart`}
          value={distance}
          onChange={(feet) => workbench.edit({ distance: feet })}
        />
        <CheckField
          label="Identical monsters share initiative"
          isOn={groupInitiative}
          onChange={(isOn) => workbench.edit({ groupInitiative: isOn })}
        />
      </div>
    </section>
  )
}

export function BuildScreen({ table }: { table: Table }): ReactElement {
  useFreshLibrary()
  return (
    <BenchPage table={table} className="build">
      {(file) => (
        <>
          <Estimate file={file} />
          <div className="columns">
            <SidePanel file={file} side="party" />
            <SidePanel file={file} side="foes" />
          </div>
          <MapEditor file={file} />
          <Tactics file={file} />
        </>
      )}
    </BenchPage>
  )
}
