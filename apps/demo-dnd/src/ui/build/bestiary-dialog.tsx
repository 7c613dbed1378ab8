import { type ReactElement, useState } from 'react'
import { CHALLENGE_RATINGS } from '../../content/budget.ts'
import { crText } from '../../formats/describe/creature.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { headcount } from '../../formats/encounter/variants.ts'
import { keyOf } from '../../formats/refusal.ts'
import { plural } from '../../formats/words.ts'
import type { Side } from '../../rules/creature.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { CREATURE_TYPES } from '../../rules/fifth/vocabulary/terms.ts'
import { Dialog } from '../dialog.tsx'
import { binder } from '../form/bound.ts'
import { CheckField, PickField } from '../form/fields.tsx'
import { library } from '../library/use-library.ts'
import { workbench } from '../workbench/workbench.ts'
import { BestiaryRow } from './bestiary-row.tsx'
import { type Filter, findCreatures, isShadowed, ownCreatures } from './bestiary-search.ts'
import { blankCreature } from './blank-creature.ts'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { withItem, withMonster } from './with-item.ts'

const PAGE = 40

export function BestiaryDialog({
  file,
  side,
  onClose,
}: {
  file: EncounterFile
  side: Side
  onClose: () => void
}): ReactElement {
  const [filter, setFilter] = useState<Filter>({})
  const [most, setMost] = useState(PAGE)
  const [edited, setEdited] = useState<number>()
  const bound = binder(filter, setFilter)
  const own = ownCreatures(
    file,
    library.ofKind('monster').map(({ data }) => data),
  )
  const found = findCreatures(file, own, filter)
  const addOwn = (sheet: Sheet): void =>
    workbench.edit(withItem(file, { kind: 'monster', name: sheet.name, data: sheet }, side))
  const add = (sheet: Sheet): void =>
    own.includes(sheet)
      ? addOwn(sheet)
      : workbench.edit({ [side]: withMonster(file[side], sheet.name) })
  const create = (model: Sheet): void => {
    let name = model.name
    for (let nth = 2; isShadowed(file, name); nth++) name = `${model.name} ${nth}`
    addOwn({ ...model, name })
    setEdited(file.creatures.length)
  }
  if (edited !== undefined) return <OwnCreatureEditor file={file} at={edited} onClose={onClose} />

  return (
    <Dialog className="bestiary" title="Bestiary" onClose={onClose}>
      <div className="fields">
        <label>
          Search
          <input
            type="search"
            value={filter.search ?? ''}
            onChange={({ target }) => bound('search').onChange(target.value)}
          />
        </label>
        <PickField label="Type" usual="Any" options={CREATURE_TYPES} {...bound('type')} />
        <PickField
          label="CR from"
          usual="Any"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          {...bound('least')}
        />
        <PickField
          label="CR to"
          usual="Any"
          options={CHALLENGE_RATINGS}
          textOf={crText}
          {...bound('most')}
        />
        <CheckField
          label="Fully automated"
          isOn={filter.isWhole}
          onChange={bound('isWhole').onChange}
        />
        <button type="button" onClick={() => create(blankCreature())}>
          New creature
        </button>
      </div>
      <p className="hint" role="status">
        {plural(found.length, 'creature')}
      </p>
      <ul>
        {found.slice(0, most).map((sheet) => (
          <BestiaryRow
            key={`${sheet.name} ${own.indexOf(sheet)}`}
            {...{ sheet, side }}
            isOwn={own.includes(sheet)}
            count={headcount(
              file[side].filter(({ monster = '' }) => keyOf(monster) === keyOf(sheet.name)),
            )}
            onAdd={() => add(sheet)}
            onCopy={() => create({ ...sheet, name: `${sheet.name.slice(0, 85)} variant` })}
          />
        ))}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * PAGE)}>
          Show more
        </button>
      )}
    </Dialog>
  )
}
