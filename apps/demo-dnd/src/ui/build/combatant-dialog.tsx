import { membersOf, nameOfListed, ownCreatureOf } from '@encounter-lab/lab/encounter/members.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { type ReactElement, useState } from 'react'
import { StatBlock } from '../creature/stat-block.tsx'
import { Dialog } from '../dialog.tsx'
import { useEditor } from '../editor/editor-context.ts'
import { Problems } from '../editor/problems.tsx'
import { binder } from '../form/bound.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { CombatantNumbers } from './combatant-numbers.tsx'
import { ExtrasFields } from './extras-fields.tsx'
import { HeroFields } from './hero-fields.tsx'
import { afterEdit, asUsual, sheetFor } from './listed.ts'
import { NoteList } from './note-list.tsx'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { StartFields } from './start-fields.tsx'
import { atRest } from './with-item.ts'

interface Props {
  listed: ListedCombatant
  onChange: (listed: ListedCombatant) => void
  onClose: () => void
}

export function CombatantDialog({ listed, onChange, onClose }: Props): ReactElement {
  const { file, refusal } = useEditor()
  const [isEditing, setEditing] = useState(false)
  const [isShown, setShown] = useState(false)
  const sheet = sheetFor(file, listed)
  const bound = binder(listed, onChange)
  const name = nameOfListed(listed, file.creatures)
  const own = ownCreatureOf(file, listed)
  if (isEditing && own)
    return <OwnCreatureEditor at={file.creatures.indexOf(own)} onClose={() => setEditing(false)} />

  return (
    <Dialog className="editor" title={name} onClose={onClose}>
      <div role="alert">
        {refusal && <p className="problem">{refusal}</p>}
        {file.party.length > 0 && file.foes.length > 0 && <Problems />}
      </div>
      <div className="fields">
        <CombatantNumbers listed={listed} sheet={sheet} onChange={onChange} />
        {own && (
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
          others={membersOf(file).filter((member) => member.listed !== listed)}
          onChange={onChange}
        />
      )}
      <div className="fields">
        <button type="button" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
          Stat block
        </button>
        <button type="button" onClick={() => onChange(asUsual(listed))}>
          Reset to the usual
        </button>
        {listed.class && <KeepButton item={{ kind: 'hero', name, data: atRest(listed) }} />}
      </div>
      {sheet && isShown && <StatBlock sheet={withTotals(sheet, listed.running)} />}
    </Dialog>
  )
}
