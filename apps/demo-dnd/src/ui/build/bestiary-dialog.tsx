import { CHALLENGE_RATINGS } from '@encounter-lab/content/budget.ts'
import { ownCreatureOf, refersTo } from '@encounter-lab/lab/encounter/members.ts'
import type { OwnCreature } from '@encounter-lab/lab/encounter/schema.ts'
import { headcount } from '@encounter-lab/lab/encounter/variants.ts'
import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { plural } from '@encounter-lab/lab/text/words.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { CREATURE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { type ReactElement, useState } from 'react'
import { itemsOfKind } from '../../storage/items.ts'
import { Dialog } from '../dialog.tsx'
import { useEditor } from '../editor/editor-context.ts'
import { fieldBinder } from '../form/field-binder.ts'
import { CheckboxField, SelectField } from '../form/fields.tsx'
import { BestiaryRow } from './bestiary-row.tsx'
import { type Filter, findCreatures, ownCreatures } from './bestiary-search.ts'
import { blankCreature } from './blank-creature.ts'
import { createCreature, variantOf } from './create-creature.ts'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { monsterItem, withBestiaryName } from './own-creatures.ts'
import { withItem, withMonster } from './with-item.ts'

const PAGE_SIZE = 40

export function BestiaryDialog({
  side,
  onClose,
}: {
  side: Side
  onClose: () => void
}): ReactElement {
  const editor = useEditor()
  const { file } = editor
  const [filter, setFilter] = useState<Filter>({})
  const [limit, setLimit] = useState(PAGE_SIZE)
  const [edited, setEdited] = useState<number>()
  const bind = fieldBinder(filter, setFilter)
  const own = ownCreatures(
    file,
    itemsOfKind('monster').map(({ data }) => data),
  )
  const found = findCreatures(own, filter)
  const add = (sheet: OwnCreature): void => {
    if (own.includes(sheet)) editor.edit(withItem(file, monsterItem(sheet), side))
    else {
      const changed = withBestiaryName(file, sheet.name)
      editor.edit({ ...changed, [side]: withMonster(changed[side], sheet.name) })
    }
  }
  const countOf = (sheet: OwnCreature): number =>
    headcount(
      file[side].filter((combatant) => {
        const carried = ownCreatureOf(file, combatant)
        return carried ? carried === sheet : !own.includes(sheet) && refersTo(combatant, sheet.name)
      }),
    )
  const create = (model: Sheet): void => {
    if (createCreature(editor, model, (sheet) => withItem(file, monsterItem(sheet), side)))
      setEdited(file.creatures.length)
  }
  if (edited !== undefined) return <OwnCreatureEditor index={edited} onClose={onClose} />

  return (
    <Dialog className="bestiary" title="Bestiary" onClose={onClose}>
      <div className="fields">
        <label>
          Search
          <input
            type="search"
            // A phone's keyboard would cover the list.
            data-autofocus={matchMedia('(pointer: fine)').matches || undefined}
            value={filter.search ?? ''}
            onChange={({ target }) => bind('search').onChange(target.value)}
          />
        </label>
        <SelectField label="Type" placeholder="Any" options={CREATURE_TYPES} {...bind('type')} />
        <SelectField
          label="CR from"
          placeholder="Any"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          {...bind('minCr')}
        />
        <SelectField
          label="CR to"
          placeholder="Any"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          {...bind('maxCr')}
        />
        <CheckboxField
          label="Fully automated"
          isOn={filter.isOnlyAutomated}
          onChange={bind('isOnlyAutomated').onChange}
        />
        <button type="button" onClick={() => create(blankCreature())}>
          New creature
        </button>
      </div>
      <p className="hint" role="status">
        {plural(found.length, 'creature')}
      </p>
      <ul>
        {found.slice(0, limit).map((sheet) => (
          <BestiaryRow
            key={`${sheet.name} ${own.indexOf(sheet)}`}
            {...{ sheet, side }}
            isOwn={own.includes(sheet)}
            count={countOf(sheet)}
            onAdd={() => add(sheet)}
            onCopy={() => create(variantOf(sheet))}
          />
        ))}
      </ul>
      {found.length > limit && (
        <button type="button" onClick={() => setLimit(limit + 2 * PAGE_SIZE)}>
          Show more
        </button>
      )}
    </Dialog>
  )
}
