import { type ReactElement, useState } from 'react'
import type { EncounterFile, Listed } from '../../formats/encounter/schema.ts'
import { keyOf } from '../../formats/refusal.ts'
import { StatBlock } from '../creature/stat-block.tsx'
import { Dialog } from '../dialog.tsx'
import { binder } from '../form/bound.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { nameOfListed, Problems } from '../workbench/bench-page.tsx'
import { workbench } from '../workbench/workbench.ts'
import { CombatantNumbers } from './combatant-numbers.tsx'
import { ExtrasFields } from './extras-fields.tsx'
import { HeroFields } from './hero-fields.tsx'
import { afterEdit, sheetFor } from './listed.ts'
import { NoteList } from './note-list.tsx'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { StartFields } from './start-fields.tsx'
import { atRest } from './with-item.ts'

interface Props {
  file: EncounterFile
  listed: Listed
  onChange: (listed: Listed) => void
  onClose: () => void
}

export function CombatantDialog({ file, listed, onChange, onClose }: Props): ReactElement {
  const [isEditing, setEditing] = useState(false)
  const [isShown, setShown] = useState(false)
  const sheet = sheetFor(file, listed)
  const bound = binder(listed, onChange)
  const name = nameOfListed(listed)
  const own = file.creatures.findIndex((one) => keyOf(one.name) === keyOf(listed.monster ?? ''))
  const names =
    workbench.encounter?.setup.entrants.map((entrant) => entrant.name) ??
    [...file.party, ...file.foes].map(nameOfListed)
  if (isEditing) return <OwnCreatureEditor file={file} at={own} onClose={() => setEditing(false)} />

  return (
    <Dialog className="editor" title={name} onClose={onClose}>
      <div role="alert">
        {workbench.notice && <p className="problem">{workbench.notice}</p>}
        {file.party.length > 0 && file.foes.length > 0 && <Problems />}
      </div>
      <div className="fields">
        <CombatantNumbers listed={listed} sheet={sheet} onChange={onChange} />
        {own >= 0 && (
          <button type="button" onClick={() => setEditing(true)}>
            Edit the creature
          </button>
        )}
      </div>
      {listed.class && (
        <HeroFields
          listed={listed}
          sheet={sheet}
          onChange={(hero) => onChange(afterEdit(file, hero))}
        />
      )}
      <NoteList listed={listed} onChange={onChange} />
      <h3>Extras</h3>
      <ExtrasFields extras={listed.extras} onChange={bound('extras').onChange} />
      <h3>As the fight starts</h3>
      {sheet && (
        <StartFields
          listed={listed}
          sheet={sheet}
          others={[...new Set(names)].filter((other) => other !== name)}
          onChange={onChange}
        />
      )}
      <div className="fields">
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          Stat block
        </button>
        <button
          type="button"
          onClick={() =>
            onChange({
              name: listed.name,
              class: listed.class,
              level: listed.level,
              monster: listed.monster,
              count: listed.count,
            })
          }
        >
          Reset to the usual
        </button>
        {listed.class && <KeepButton item={{ kind: 'hero', name, data: atRest(listed) }} />}
      </div>
      {sheet && isShown && <StatBlock sheet={sheet} />}
    </Dialog>
  )
}
