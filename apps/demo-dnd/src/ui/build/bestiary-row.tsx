import { crText } from '@encounter-lab/lab/text/abilities/creature.ts'
import { briefDamageText } from '@encounter-lab/lab/text/gaps.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Side } from '@encounter-lab/tabletop/creature.ts'
import { type ReactElement, useState } from 'react'
import { MainCaveat } from '../creature/as-played.tsx'
import { Portrait } from '../creature/portrait.tsx'
import { StatBlock } from '../creature/stat-block.tsx'
import { creatureIcon } from '../fifth/icons/creatures.ts'
import { withSpellsResolved } from './bestiary-search.ts'
import { supportText } from './combatant-edits.ts'

interface Props {
  sheet: Sheet
  side: Side
  isOwn: boolean
  /** How many are on that side already. */
  count: number
  onAdd: () => void
  onCopy: () => void
}

export function BestiaryRow({ sheet, side, isOwn, count, onAdd, onCopy }: Props): ReactElement {
  const [isShown, setShown] = useState(false)
  return (
    <li>
      <Portrait token={{ icon: creatureIcon(sheet), side }} />
      <p>
        <b>{sheet.name}</b>
        <small>
          {[
            isOwn && 'Yours',
            sheet.edition && `${sheet.edition} rules`,
            `CR ${crText(sheet.cr)}`,
            `${sheet.hp} HP`,
            briefDamageText(withSpellsResolved(sheet)),
            `${sheet.size} ${sheet.types[0] ?? ''}`,
            supportText(withSpellsResolved(sheet)),
            count > 0 && `${count} in the fight`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
        <MainCaveat sheet={withSpellsResolved(sheet)} side={side} />
      </p>
      <span className="buttons">
        <button
          type="button"
          aria-label={`Look at ${sheet.name}`}
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
        >
          Look
        </button>
        <button type="button" data-repeatable aria-label={`Add ${sheet.name}`} onClick={onAdd}>
          Add
        </button>
      </span>
      {isShown && (
        <div>
          <StatBlock sheet={withSpellsResolved(sheet)} side={side} />
          <button type="button" onClick={onCopy}>
            Make your own from this
          </button>
        </div>
      )}
    </li>
  )
}
