import { classLevelsText, isHero, levelOf, NONE } from '@encounter-lab/content/heroes/plan.ts'
import { HIDDEN_IS_KNOWN } from '@encounter-lab/lab/encounter/caveats.ts'
import {
  idOf,
  nameOfListed,
  ownCreatureOf,
  refersTo,
} from '@encounter-lab/lab/encounter/members.ts'
import { notesOf } from '@encounter-lab/lab/encounter/notes.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { withTotals } from '@encounter-lab/lab/encounter/totals.ts'
import { levelsOf } from '@encounter-lab/lab/encounter/variants.ts'
import { withoutFightState } from '@encounter-lab/lab/heroes/practice.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { capitalized, cellText, listText, percent } from '@encounter-lab/lab/text/words.ts'
import { MOST_COMBATANTS } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { type ReactElement, useState } from 'react'
import { itemsOfKind } from '../../storage/items.ts'
import { Portrait } from '../creature/portrait.tsx'
import { useEditor } from '../editor/editor-context.ts'
import type { EncounterEditor } from '../editor/encounter-editor.ts'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import { CheckboxField, SelectField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { KeepButton } from '../library/keep-button.tsx'
import { BestiaryDialog } from './bestiary-dialog.tsx'
import { changeFromOriginal } from './change-from-original.ts'
import { CombatantDialog } from './combatant-dialog.tsx'
import { LEVELS, packsFor, sheetFor, supportText, withCount, withLevel } from './combatant-edits.ts'
import { libraryPacks, pickable } from './library-packs.ts'
import { withItem } from './with-item.ts'

function withLevelChanged(
  { id, file }: EncounterEditor,
  side: Side,
  index: number,
  level: number,
): ListedCombatant {
  return changeFromOriginal(
    `${id} ${side} ${index} level`,
    file[side][index] as ListedCombatant,
    (hero) => withLevel(file, hero, level),
  )
}

interface RowProps {
  file: EncounterFile
  combatant: ListedCombatant
  side: Side
  onChange: (...entries: ListedCombatant[]) => void
  onLevel: (level: number) => void
  onOpen: () => void
  onRemove: () => void
}

function Row({
  file,
  combatant,
  side,
  onChange,
  onLevel,
  onOpen,
  onRemove,
}: RowProps): ReactElement {
  const name = nameOfListed(combatant, file.creatures)
  const sheet = sheetFor(file, combatant)
  const state = [
    combatant.at && `at ${cellText({ x: combatant.at[0], y: combatant.at[1] })}`,
    combatant.damageScale && `deals ${percent(combatant.damageScale)}`,
    combatant.arrives && 'arrives later',
    combatant.hidden && 'hidden',
    combatant.secondPhase && 'has a second phase',
    Object.values(combatant.spent ?? {}).some(Boolean) && 'has spent some',
  ].filter(Boolean)
  return (
    <li aria-label={name}>
      {sheet ? <Portrait token={{ icon: creatureIcon(sheet), side }} /> : <span />}
      <p>
        <b>{name}</b>
        <small>
          {sheet
            ? [
                combatant.classes ? classLevelsText(combatant) : combatant.name && sheet.name,
                combatant.subclass === NONE ? 'no subclass' : combatant.subclass,
                ownCreatureOf(file, combatant) && 'Yours',
                combatant.monster && `CR ${crText(sheet.cr)}`,
                `AC ${withTotals(sheet, combatant.running).ac}`,
                `${combatant.hp === undefined ? '' : `${combatant.hp} of `}${sheet.hp} HP`,
                supportText(sheet, notesOf(combatant).length),
                ...state,
              ]
                .filter(Boolean)
                .join(' · ')
            : 'Needs mending'}
        </small>
      </p>
      <span className="buttons">
        {isHero(combatant) ? (
          <SelectField
            label="Level"
            value={levelOf(combatant)}
            options={LEVELS}
            onChange={onLevel}
          />
        ) : (
          <NumberField
            label="Count"
            value={combatant.count ?? 1}
            min={1}
            max={MOST_COMBATANTS}
            onChange={(count) => onChange(...withCount(combatant, count))}
          />
        )}
        <button type="button" onClick={onOpen}>
          Details
        </button>
        <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
          ×
        </button>
      </span>
    </li>
  )
}

function PartyTools(): ReactElement {
  const editor = useEditor()
  const { file } = editor
  const { party, creatures } = file
  const [first, ...others] = new Set(levelsOf(file))
  const saved = [...itemsOfKind('party'), ...itemsOfKind('hero')]
  const own = creatures.filter((one) => party.some((combatant) => refersTo(combatant, idOf(one))))
  return (
    <>
      {first && (
        <SelectField
          label="Everyone’s level"
          value={others.length === 0 ? first : undefined}
          placeholder={others.length > 0 ? 'Mixed' : undefined}
          options={LEVELS}
          onChange={(level) =>
            editor.edit({
              party: party.map((combatant, index) =>
                isHero(combatant) ? withLevelChanged(editor, 'party', index, level) : combatant,
              ),
            })
          }
        />
      )}
      {saved.length > 0 && (
        <SelectField
          label="From your library"
          value={undefined}
          placeholder="Pick…"
          options={saved.map((_, index) => index)}
          textOf={(at) => `${capitalized(saved[at]?.kind ?? '')}: ${saved[at]?.name}`}
          onChange={(at) => saved[at] && editor.edit(withItem(file, saved[at]))}
        />
      )}
      {party.length > 0 && (
        <KeepButton
          item={{
            kind: 'party',
            name: listText(party.map((combatant) => nameOfListed(combatant, creatures))).slice(
              0,
              100,
            ),
            data: {
              party: party.map(withoutFightState),
              creatures: own,
              packs: packsFor(file, ...party),
            },
          }}
        />
      )}
    </>
  )
}

export function SidePanel({ side }: { side: Side }): ReactElement {
  const editor = useEditor()
  const { file } = editor
  const [open, setOpen] = useState<number | 'bestiary'>()
  const all = file[side]
  const heading = side === 'party' ? 'Party' : 'Foes'
  const set = (changed: ListedCombatant[]): void => editor.edit({ [side]: changed })
  const classes = pickable(file, libraryPacks(), 'classes')
  const combatant = typeof open === 'number' ? all[open] : undefined
  return (
    <section className="side panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {all.map((one, index) => (
          <Row
            // biome-ignore lint/suspicious/noArrayIndexKey: an entry has no identity but its place
            key={index}
            file={file}
            combatant={one}
            side={side}
            onChange={(...entries) => set(all.toSpliced(index, 1, ...entries))}
            onLevel={(level) => set(all.with(index, withLevelChanged(editor, side, index, level)))}
            onOpen={() => setOpen(index)}
            onRemove={() => set(all.toSpliced(index, 1))}
          />
        ))}
      </ul>
      <div className="fields">
        {side === 'foes' && (
          <button type="button" className="primary" onClick={() => setOpen('bestiary')}>
            Add monsters
          </button>
        )}
        <SelectField
          label={side === 'party' ? 'Add a hero' : 'Add a rival'}
          value={undefined}
          placeholder="Class…"
          options={classes.names}
          onChange={(name) =>
            editor.edit({
              [side]: [...all, { class: name, level: levelsOf(file).at(-1) ?? 1 }],
              packs: classes.packsWith(name),
            })
          }
        />
        {side === 'party' && (
          <button type="button" onClick={() => setOpen('bestiary')}>
            Add allies
          </button>
        )}
        {side === 'party' && <PartyTools />}
        {all.length > 0 && (
          <CheckboxField
            label="All start hidden"
            isOn={all.every(({ hidden }) => hidden)}
            onChange={(isOn) => set(all.map((one) => ({ ...one, hidden: isOn || undefined })))}
          />
        )}
      </div>
      {all.some(({ hidden }) => hidden) && <p className="hint">{HIDDEN_IS_KNOWN}</p>}
      {open === 'bestiary' && <BestiaryDialog side={side} onClose={() => setOpen(undefined)} />}
      {combatant && typeof open === 'number' && (
        <CombatantDialog
          combatant={combatant}
          onChange={(changed, packs = file.packs) =>
            editor.edit({
              [side]: all.with(open, changed),
              packs: packs?.length ? packs : undefined,
            })
          }
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  )
}
