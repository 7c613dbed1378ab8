import { type ReactElement, useState } from 'react'
import { STAT_BLOCKS } from '../../content/bestiary.ts'
import { CHALLENGE_RATINGS } from '../../content/budget.ts'
import { withSpells } from '../../content/spells/innate.ts'
import { crText } from '../../formats/describe/creature.ts'
import type { EncounterFile } from '../../formats/encounter/schema.ts'
import { headcount } from '../../formats/encounter/variants.ts'
import { keyOf } from '../../formats/refusal.ts'
import { plural } from '../../formats/words.ts'
import type { Side } from '../../rules/creature.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { isFullyAutomated } from '../../rules/fifth/vocabulary/support.ts'
import { CREATURE_TYPES } from '../../rules/fifth/vocabulary/terms.ts'
import { memoized } from '../../rules/memoized.ts'
import { Portrait } from '../creature/portrait.tsx'
import { StatBlock } from '../creature/stat-block.tsx'
import { Dialog } from '../dialog.tsx'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import { binder } from '../form/bound.ts'
import { CheckField, PickField } from '../form/fields.tsx'
import { library } from '../library/use-library.ts'
import { workbench } from '../workbench/workbench.ts'
import { blankCreature } from './blank-creature.ts'
import { supportText } from './listed.ts'
import { OwnCreatureEditor } from './own-creature-editor.tsx'
import { withItem, withMonster } from './with-item.ts'

const PAGE = 40

const withItsSpells = memoized(withSpells)

interface Filter {
  type?: string
  least?: number
  most?: number
  isWhole?: boolean
}

export function BestiaryDialog({
  file,
  side,
  onClose,
}: {
  file: EncounterFile
  side: Side
  onClose: () => void
}): ReactElement {
  const [search, setSearch] = useState('')
  const [filter, setFilter] = useState<Filter>({})
  const [most, setMost] = useState(PAGE)
  const [shown, setShown] = useState<Sheet>()
  const [edited, setEdited] = useState<number>()
  const bound = binder(filter, setFilter)
  const carried = new Set(file.creatures.map((sheet) => JSON.stringify(sheet)))
  const own = [
    ...file.creatures,
    ...library
      .ofKind('monster')
      .map(({ data }) => data)
      .filter(
        (sheet) =>
          !file.creatures.some(({ name }) => name === sheet.name) ||
          !carried.has(JSON.stringify(sheet)),
      ),
  ]
  const words = keyOf(search).split(' ')
  const isShadowed = ({ name }: Sheet): boolean =>
    file.creatures.some((one) => keyOf(one.name) === keyOf(name))
  const found = [...own, ...STAT_BLOCKS.filter((sheet) => !isShadowed(sheet))].filter((sheet) => {
    const { name, types, cr } = sheet
    const isNamed = words.every((word) => keyOf(`${name} ${types.join(' ')}`).includes(word))
    return (
      isNamed &&
      (!filter.type || types.includes(filter.type)) &&
      cr >= (filter.least ?? 0) &&
      cr <= (filter.most ?? cr) &&
      (!filter.isWhole || isFullyAutomated(withItsSpells(sheet)))
    )
  })
  const addOwn = (sheet: Sheet): void =>
    workbench.edit(withItem(file, { kind: 'monster', name: sheet.name, data: sheet }, side))
  const add = (sheet: Sheet): void =>
    own.includes(sheet)
      ? addOwn(sheet)
      : workbench.edit({ [side]: withMonster(file[side], sheet.name) })
  const create = (model: Sheet): void => {
    let name = model.name
    for (let nth = 2; isShadowed({ ...model, name }); nth++) name = `${model.name} ${nth}`
    addOwn({ ...model, name })
    setEdited(file.creatures.length)
  }
  if (edited !== undefined) return <OwnCreatureEditor file={file} at={edited} onClose={onClose} />

  return (
    <Dialog className="bestiary" title="Bestiary" onClose={onClose}>
      <div className="fields">
        <label>
          Search
          <input type="search" value={search} onChange={({ target }) => setSearch(target.value)} />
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
        {found.slice(0, most).map((sheet, at) => {
          const count = headcount(
            file[side].filter(({ monster = '' }) => keyOf(monster) === keyOf(sheet.name)),
          )
          return (
            <li key={`${sheet.name} ${own.includes(sheet) ? at : ''}`}>
              <Portrait piece={{ icon: creatureIcon(sheet), side }} />
              <p>
                <b>{sheet.name}</b>
                <small>
                  {[
                    own.includes(sheet) && 'Yours',
                    sheet.edition && `${sheet.edition} rules`,
                    `CR ${crText(sheet.cr)}`,
                    `${sheet.size} ${sheet.types[0] ?? ''}`,
                    supportText(withItsSpells(sheet)),
                    count > 0 && `${count} in the fight`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </p>
              <span className="buttons">
                <button
                  type="button"
                  aria-label={`Look at ${sheet.name}`}
                  aria-expanded={shown === sheet}
                  onClick={() => setShown(shown === sheet ? undefined : sheet)}
                >
                  Look
                </button>
                <button type="button" aria-label={`Add ${sheet.name}`} onClick={() => add(sheet)}>
                  Add
                </button>
              </span>
              {shown === sheet && (
                <div>
                  <StatBlock sheet={withItsSpells(sheet)} />
                  <button
                    type="button"
                    onClick={() => create({ ...sheet, name: `${sheet.name.slice(0, 85)} variant` })}
                  >
                    Make your own from this
                  </button>
                </div>
              )}
            </li>
          )
        })}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + 2 * PAGE)}>
          Show more
        </button>
      )}
    </Dialog>
  )
}
