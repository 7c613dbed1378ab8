import { withRemoval } from '@encounter-lab/importers/stat-block/edit.ts'
import { describeAbility } from '@encounter-lab/lab/text/abilities/ability.ts'
import { listText } from '@encounter-lab/lab/text/words.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { Fragment, type ReactElement, useState } from 'react'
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

export function CreatureAbilities({
  sheet,
  change,
}: {
  sheet: Sheet
  change: (sheet: Sheet) => void
}): ReactElement {
  const { abilities } = sheet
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
      {abilities.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an ability can be renamed, so its place is its identity while none comes or goes
        <Fragment key={`${index} of ${abilities.length}`}>
          {removalAt(index)}
          <AbilityEditor
            {...{ sheet, index, onChange }}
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
