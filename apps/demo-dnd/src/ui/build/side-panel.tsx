import { CLASSES, HIGHEST_LEVEL } from '@encounter-lab/content/heroes/build.ts'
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
import { PickField } from '../form/fields.tsx'
import { NumberField } from '../form/number-field.tsx'
import { KeepButton } from '../library/keep-button.tsx'
import { adjusted } from './adjusting.ts'
import { BestiaryDialog } from './bestiary-dialog.tsx'
import { CombatantDialog } from './combatant-dialog.tsx'
import { sheetFor, supportText, withCount, withLevel } from './listed.ts'
import { atRest, withItem } from './with-item.ts'

const LEVELS = Array.from({ length: HIGHEST_LEVEL }, (_, at) => at + 1)
const CLASS_NAMES = CLASSES.map(({ name }) => name)

function levelled(
  { id, file }: EncounterEditor,
  side: Side,
  at: number,
  level: number,
): ListedCombatant {
  return adjusted(`${id} ${side} ${at} level`, file[side][at] as ListedCombatant, (hero) =>
    withLevel(file, hero, level),
  )
}

interface RowProps {
  file: EncounterFile
  listed: ListedCombatant
  side: Side
  onChange: (...entries: ListedCombatant[]) => void
  onLevel: (level: number) => void
  onOpen: () => void
  onRemove: () => void
}

function Row({ file, listed, side, onChange, onLevel, onOpen, onRemove }: RowProps): ReactElement {
  const name = nameOfListed(listed, file.creatures)
  const sheet = sheetFor(file, listed)
  const state = [
    listed.at && `at ${cellText({ x: listed.at[0], y: listed.at[1] })}`,
    listed.damageScale && `deals ${percent(listed.damageScale)}`,
    listed.arrives && 'arrives later',
    Object.values(listed.spent ?? {}).some(Boolean) && 'has spent some',
  ].filter(Boolean)
  return (
    <li aria-label={name}>
      {sheet ? <Portrait piece={{ icon: creatureIcon(sheet), side }} /> : <span />}
      <p>
        <b>{name}</b>
        <small>
          {sheet
            ? [
                listed.name && sheet.name,
                ownCreatureOf(file, listed) && 'Yours',
                listed.monster && `CR ${crText(sheet.cr)}`,
                `AC ${withTotals(sheet, listed.running).ac}`,
                `${listed.hp === undefined ? '' : `${listed.hp} of `}${sheet.hp} HP`,
                supportText(sheet, notesOf(listed).length),
                ...state,
              ]
                .filter(Boolean)
                .join(' · ')
            : 'Needs mending'}
        </small>
      </p>
      <span className="buttons">
        {listed.class ? (
          <PickField label="Level" value={listed.level} options={LEVELS} onChange={onLevel} />
        ) : (
          <NumberField
            label="Count"
            value={listed.count ?? 1}
            min={1}
            max={MOST_COMBATANTS}
            onChange={(count) => onChange(...withCount(listed, count))}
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
  const own = creatures.filter((one) => party.some((listed) => refersTo(listed, idOf(one))))
  return (
    <>
      {first && (
        <PickField
          label="Everyone’s level"
          value={others.length === 0 ? first : undefined}
          usual={others.length > 0 ? 'Mixed' : undefined}
          options={LEVELS}
          onChange={(level) =>
            editor.edit({
              party: party.map((listed, at) =>
                listed.class ? levelled(editor, 'party', at, level) : listed,
              ),
            })
          }
        />
      )}
      {saved.length > 0 && (
        <PickField
          label="From your library"
          value={undefined}
          usual="Pick…"
          options={saved.map((_, at) => at)}
          textOf={(at) => `${capitalized(saved[at]?.kind ?? '')}: ${saved[at]?.name}`}
          onChange={(at) => saved[at] && editor.edit(withItem(file, saved[at]))}
        />
      )}
      {party.length > 0 && (
        <KeepButton
          item={{
            kind: 'party',
            name: listText(party.map((listed) => nameOfListed(listed, creatures))).slice(0, 100),
            data: { party: party.map(atRest), creatures: own },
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
  const listed = typeof open === 'number' ? all[open] : undefined
  return (
    <section className="side panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {all.map((one, at) => (
          <Row
            // biome-ignore lint/suspicious/noArrayIndexKey: an entry has no identity but its place
            key={at}
            file={file}
            listed={one}
            side={side}
            onChange={(...entries) => set(all.toSpliced(at, 1, ...entries))}
            onLevel={(level) => set(all.with(at, levelled(editor, side, at, level)))}
            onOpen={() => setOpen(at)}
            onRemove={() => set(all.toSpliced(at, 1))}
          />
        ))}
      </ul>
      <div className="fields">
        {side === 'foes' && (
          <button type="button" className="primary" onClick={() => setOpen('bestiary')}>
            Add monsters
          </button>
        )}
        <PickField
          label={side === 'party' ? 'Add a hero' : 'Add a rival'}
          value={undefined}
          usual="Class…"
          options={CLASS_NAMES}
          onChange={(name) => set([...all, { class: name, level: levelsOf(file).at(-1) ?? 1 }])}
        />
        {side === 'party' && (
          <button type="button" onClick={() => setOpen('bestiary')}>
            Add allies
          </button>
        )}
        {side === 'party' && <PartyTools />}
      </div>
      {open === 'bestiary' && <BestiaryDialog side={side} onClose={() => setOpen(undefined)} />}
      {listed && typeof open === 'number' && (
        <CombatantDialog
          listed={listed}
          onChange={(changed) => set(all.with(open, changed))}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  )
}
