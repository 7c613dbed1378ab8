import { type ReactElement, type ReactNode, useState } from 'react'
import { sheet as sheetSchema } from '../../formats/encounter/sheet-schema.ts'
import { conform } from '../../formats/json.ts'
import { keyOf, refuse } from '../../formats/refusal.ts'
import { reread } from '../../formats/stat-block/reread.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import { Dialog } from '../dialog.tsx'

import { CreatureAbilities } from './creature-abilities.tsx'
import { CreatureNumbers } from './creature-numbers.tsx'

interface Props {
  sheet: Sheet
  /** Names that it can't take. */
  taken?: readonly string[]
  onChange: (sheet: Sheet) => void
}

/** `beside` stands next to its numbers. */
export function CreatureForm({
  sheet,
  taken = [],
  onChange,
  beside,
}: Props & { beside?: ReactNode }): ReactElement {
  const [problem, setProblem] = useState<string>()
  const change = (changed: Sheet): void => {
    try {
      if (taken.some((name) => keyOf(name) === keyOf(changed.name)))
        refuse('', 'Another creature in this encounter has that name.')
      onChange(conform(sheetSchema, reread(changed)))
      setProblem(undefined)
    } catch (error) {
      setProblem(`That change can’t be made. ${(error as Error).message}`)
    }
  }
  return (
    <>
      <div role="alert">{problem && <p className="problem">{problem}</p>}</div>
      <div className="columns">
        {beside}
        <div>
          <CreatureNumbers sheet={sheet} change={change} />
        </div>
      </div>
      <h3>Abilities</h3>
      <CreatureAbilities sheet={sheet} change={change} />
    </>
  )
}

export function CreatureEditor({
  onClose,
  ...props
}: Props & { onClose: () => void }): ReactElement {
  return (
    <Dialog className="editor" title={props.sheet.name} onClose={onClose}>
      <CreatureForm {...props} />
    </Dialog>
  )
}
