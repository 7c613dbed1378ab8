import { isHero } from '@encounter-lab/content/heroes/plan.ts'
import { STAT_BLOCKS } from '@encounter-lab/content/stat-blocks.ts'
import {
  membersOf,
  nameOfListed,
  ownCreatureOf,
  refersTo,
} from '@encounter-lab/lab/encounter/members.ts'
import type { ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { withoutFightState } from '@encounter-lab/lab/heroes/practice.ts'
import { type ReactElement, useMemo, useState } from 'react'
import { SheetCaveats } from '../creature/as-played.tsx'
import { StatBlock } from '../creature/stat-block.tsx'
import { Dialog } from '../dialog.tsx'
import { useEditor } from '../editor/editor-context.ts'
import { Problems } from '../editor/problems.tsx'
import { fieldBinder } from '../form/field-binder.ts'
import { KeepButton } from '../library/keep-button.tsx'
import { packsFor, sheetFor, withDefaults } from './combatant-edits.ts'
import {
  ArmorAndHitPoints,
  NameField,
  OtherNumbers,
  RaisedArmorHint,
} from './combatant-numbers.tsx'
import { createCreature, variantOf } from './create-creature.ts'
import { ExtrasFields } from './extras-fields.tsx'
import { HeroProblems } from './hero/hero-problems.tsx'
import { HeroSheet } from './hero/hero-sheet.tsx'
import { type HeroProps, viewOf } from './hero/hero-view.ts'
import { NoteList } from './note-list.tsx'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { withStatBlock } from './own-creatures.ts'
import { SecondPhaseFields } from './second-phase-fields.tsx'
import { StartFields } from './start-fields.tsx'
import { UndoInDialog } from './undo-in-dialog.tsx'

interface Props {
  combatant: ListedCombatant
  onChange: HeroProps['onChange']
  onClose: () => void
}

export function CombatantDialog({ combatant, onChange, onClose }: Props): ReactElement {
  const editor = useEditor()
  const { file, editError } = editor
  const [isEditing, setEditing] = useState(false)
  const [isShown, setShown] = useState(false)
  const view = useMemo(() => isHero(combatant) && viewOf(file, combatant), [file, combatant])
  const sheet = sheetFor(file, combatant)
  const bind = fieldBinder(combatant, onChange)
  const name = nameOfListed(combatant, file.creatures)
  const own = ownCreatureOf(file, combatant)
  const side = file.party.includes(combatant) ? 'party' : 'foes'
  if (isEditing && own)
    return (
      <OwnCreatureEditor index={file.creatures.indexOf(own)} onClose={() => setEditing(false)} />
    )

  const alert = (
    <div role="alert">
      {editError && <p className="problem">{editError}</p>}
      {view && !sheet ? (
        <HeroProblems view={view} />
      ) : (
        file.party.length > 0 && file.foes.length > 0 && <Problems />
      )}
    </div>
  )
  const commonFields = (
    <>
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
        {view && (
          <KeepButton
            item={{
              kind: 'hero',
              name,
              data: { ...withoutFightState(combatant), packs: packsFor(file, combatant) },
            }}
          />
        )}
      </div>
      {sheet && isShown && (
        <StatBlock
          sheet={withTotals(sheet, combatant.running)}
          side={side}
          isHero={isHero(combatant)}
        />
      )}
    </>
  )
  if (view)
    return (
      <Dialog className="editor of-hero" title={name} tools={<UndoInDialog />} onClose={onClose}>
        <HeroSheet view={view} alert={alert} onChange={onChange}>
          {commonFields}
        </HeroSheet>
      </Dialog>
    )

  const listed = !own && STAT_BLOCKS.find((one) => refersTo(combatant, one.name))
  const numbers = { combatant, sheet, onChange }
  return (
    <Dialog className="editor" title={name} onClose={onClose}>
      {alert}
      {sheet && (
        <div className="as-played">
          <SheetCaveats sheet={sheet} side={side} />
        </div>
      )}
      <div className="fields">
        <NameField {...numbers} />
        <ArmorAndHitPoints {...numbers} />
        <OtherNumbers {...numbers} />
        <RaisedArmorHint combatant={combatant} sheet={sheet} />
        {own && (
          <button type="button" onClick={() => setEditing(true)}>
            Edit the creature
          </button>
        )}
        {listed && (
          <button
            type="button"
            onClick={() =>
              setEditing(
                createCreature(editor, variantOf(listed), (variant) =>
                  withStatBlock(file, combatant, variant),
                ),
              )
            }
          >
            Make your own from this
          </button>
        )}
      </div>
      {commonFields}
    </Dialog>
  )
}
