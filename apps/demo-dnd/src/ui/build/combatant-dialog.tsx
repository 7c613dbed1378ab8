import { membersOf, nameOfListed, ownCreatureOf } from '@encounter-lab/lab/encounter/members.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { type ReactElement, useState } from 'react'
import { StatBlock } from '../creature/stat-block.tsx'
import { Dialog } from '../dialog.tsx'
import { useEditor } from '../editor/editor-context.ts'
import { Problems } from '../editor/problems.tsx'
import { fieldBinder } from '../form/field-binder.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { refittedIfValid, sheetFor, withDefaults } from './combatant-edits.ts'
import { CombatantNumbers } from './combatant-numbers.tsx'
import { ExtrasFields } from './extras-fields.tsx'
import { HeroFields } from './hero-fields.tsx'
import { NoteList } from './note-list.tsx'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { SecondPhaseFields } from './second-phase-fields.tsx'
import { StartFields } from './start-fields.tsx'
import { withoutFightState } from './with-item.ts'

interface Props {
  combatant: ListedCombatant
  onChange: (combatant: ListedCombatant) => void
  onClose: () => void
}

export function CombatantDialog({ combatant, onChange, onClose }: Props): ReactElement {
  const { file, editError } = useEditor()
  const [isEditing, setEditing] = useState(false)
  const [isShown, setShown] = useState(false)
  const sheet = sheetFor(file, combatant)
  const bind = fieldBinder(combatant, onChange)
  const name = nameOfListed(combatant, file.creatures)
  const own = ownCreatureOf(file, combatant)
  if (isEditing && own)
    return (
      <OwnCreatureEditor index={file.creatures.indexOf(own)} onClose={() => setEditing(false)} />
    )

  return (
    <Dialog className="editor" title={name} onClose={onClose}>
      <div role="alert">
        {editError && <p className="problem">{editError}</p>}
        {file.party.length > 0 && file.foes.length > 0 && <Problems />}
      </div>
      <div className="fields">
        <CombatantNumbers combatant={combatant} sheet={sheet} onChange={onChange} />
        {own && (
          <button type="button" onClick={() => setEditing(true)}>
            Edit the creature
          </button>
        )}
      </div>
      {combatant.class && (
        <HeroFields
          combatant={combatant}
          sheet={sheet}
          onChange={(hero) => onChange(refittedIfValid(file, hero))}
        />
      )}
      <NoteList combatant={combatant} onChange={onChange} />
      <h3>Extras</h3>
      <ExtrasFields extras={combatant.extras} onChange={bind('extras').onChange} />
      <h3>As the fight starts</h3>
      {sheet && (
        <StartFields
          combatant={combatant}
          sheet={sheet}
          others={membersOf(file).filter((member) => member.listed !== combatant)}
          onChange={onChange}
        />
      )}
      <h3>When it falls</h3>
      <SecondPhaseFields combatant={combatant} onChange={onChange} />
      <div className="fields">
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          Stat block
        </button>
        <button type="button" onClick={() => onChange(withDefaults(combatant))}>
          Reset to the usual
        </button>
        {combatant.class && (
          <KeepButton item={{ kind: 'hero', name, data: withoutFightState(combatant) }} />
        )}
      </div>
      {sheet && isShown && <StatBlock sheet={withTotals(sheet, combatant.running)} />}
    </Dialog>
  )
}
