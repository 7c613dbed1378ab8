import { withRemoval } from '@encounter-lab/importers/stat-block/edit.ts'
import { gapsOf } from '@encounter-lab/lab/creatures/gaps.ts'
import { resolvedCreature } from '@encounter-lab/lab/encounter/sheets.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { Fragment, type ReactElement, type ReactNode, useId, useState } from 'react'
import { flushSync } from 'react-dom'
import { SelectField } from '../form/fields.tsx'
import { AbilityEditor } from './ability-editor.tsx'
import { newAbility, TEMPLATES } from './ability-templates.ts'

interface Removal {
  readonly index: number
  readonly before: Sheet
  readonly text: string
}

function removalText({ abilities }: Sheet, index: number, after: Sheet): string {
  const wordsOf = (ability: Ability): string => describeAbility(ability).join()
  const affected = abilities
    .toSpliced(index, 1)
    .filter((ability, at) => wordsOf(ability) !== wordsOf(after.abilities[at] as Ability))
    .map(({ name }) => name)
  const also = affected.length > 0 ? `, also from ${listText(affected)}` : ''
  return `Removed ${abilities[index]?.name}${also}.`
}

const focus = (element: HTMLElement | null): void => element?.focus()

/** A button for each, the weightiest first. */
function UnplayedAbilities({
  sheet,
  onPick,
}: {
  sheet: Sheet
  onPick: (index: number) => void
}): ReactNode {
  const resolved = resolvedCreature(sheet)
  const indexes = gapsOf(resolved).map(({ ability }) => resolved.abilities.indexOf(ability))
  return (
    indexes.length > 0 && (
      <p className="hint buttons unplayed-abilities">
        Not played in full:
        {indexes.map((index) => {
          const { name } = resolved.abilities[index] as Ability
          return (
            <button
              key={index}
              type="button"
              aria-label={`Mend ${name}`}
              onClick={() => onPick(index)}
            >
              {name}
            </button>
          )
        })}
      </p>
    )
  )
}

/** `children` stand between the short list of what is not played and the abilities themselves. */
export function CreatureAbilities({
  sheet,
  change,
  children,
}: {
  sheet: Sheet
  change: (sheet: Sheet) => void
  children: ReactNode
}): ReactElement {
  const { abilities } = sheet
  const id = useId()
  const [open, setOpen] = useState<readonly number[]>([])
  // The place of an ability that has just been added or put back, which takes the focus.
  const [newest, setNewest] = useState<number>()
  const [removal, setRemoval] = useState<Removal>()
  const onChange = (changed: Sheet): void => {
    setRemoval(undefined)
    change(changed)
  }
  const remove = (index: number): void => {
    const after = withRemoval(sheet, index)
    setOpen(open.flatMap((at) => (at === index ? [] : at - Number(at > index))))
    setNewest(undefined)
    setRemoval({ index, before: sheet, text: removalText(sheet, index, after) })
    change(after)
  }
  const putBack = ({ index, before: { abilities, legendary, running } }: Removal): void => {
    setOpen(open.map((at) => at + Number(at >= index)))
    setNewest(index)
    onChange({ ...sheet, abilities, legendary, running })
  }
  const goTo = (index: number): void => {
    // Opened first, so that there is room to scroll to the last one.
    flushSync(() => setOpen([...new Set([...open, index])]))
    const editor = document.getElementById(`${id}${index}`)
    editor?.focus({ preventScroll: true })
    editor?.scrollIntoView()
  }
  // It stands where the ability stood, and takes the focus, until Undo or another change.
  const removalAt = (index: number): ReactElement | false =>
    removal?.index === index &&
    removal.before.abilities.length === abilities.length + 1 && (
      <p className="hint buttons removal" role="status" tabIndex={-1} ref={focus}>
        {removal.text}
        <button type="button" onClick={() => putBack(removal)}>
          Put it back
        </button>
      </p>
    )
  return (
    <>
      <UnplayedAbilities sheet={sheet} onPick={goTo} />
      {children}
      <h3>Abilities</h3>
      {abilities.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an ability can be renamed, so its place is its identity while none comes or goes
        <Fragment key={`${index} of ${abilities.length}`}>
          {removalAt(index)}
          <AbilityEditor
            {...{ sheet, index, onChange }}
            id={`${id}${index}`}
            ref={index === newest ? focus : null}
            isOpen={open.includes(index)}
            onToggle={() =>
              setOpen(open.includes(index) ? open.filter((at) => at !== index) : [...open, index])
            }
            onRemove={() => remove(index)}
          />
        </Fragment>
      ))}
      {removalAt(abilities.length)}
      <div className="fields">
        <SelectField
          label="Add an ability"
          value={undefined}
          placeholder="Pick…"
          options={Object.keys(TEMPLATES) as (keyof typeof TEMPLATES)[]}
          onChange={(kind) => {
            setOpen([...open, abilities.length])
            setNewest(abilities.length)
            onChange({ ...sheet, abilities: [...abilities, newAbility(kind, abilities)] })
          }}
        />
      </div>
    </>
  )
}
