import { rereadAbilities } from '@encounter-lab/importers/stat-block/reread.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { sheet as sheetSchema } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { type ReactElement, type ReactNode, useState } from 'react'
import { AsPlayed } from '../creature/as-played.tsx'
import { Dialog } from '../dialog.tsx'
import { withSpellsResolved } from './bestiary-search.ts'

import { CreatureAbilities } from './creature-abilities.tsx'
import { CreatureNumbers } from './creature-numbers.tsx'

interface Props {
  sheet: Sheet
  onChange: (sheet: Sheet) => void
}

/** `beside` stands next to its numbers. */
export function CreatureForm({
  sheet,
  onChange,
  beside,
}: Props & { beside?: ReactNode }): ReactElement {
  const [problem, setProblem] = useState<string>()
  const change = (changed: Sheet): void => {
    try {
      onChange(conform(sheetSchema, rereadAbilities(changed)))
      setProblem(undefined)
    } catch (error) {
      setProblem(`That change can’t be made. ${(error as Error).message}`)
    }
  }
  return (
    <>
      <div role="alert">{problem && <p className="problem">{problem}</p>}</div>
      <CreatureAbilities sheet={sheet} change={change}>
        <div className="columns">
          {beside}
          <div>
            <CreatureNumbers sheet={sheet} change={change} />
          </div>
        </div>
      </CreatureAbilities>
    </>
  )
}

export function CreatureEditor({
  onClose,
  onUndo,
  children,
  ...props
}: Props & {
  onClose: () => void
  /** While there is a change to take back. */
  onUndo: (() => void) | undefined
  /** Says where the changes go. */
  children: ReactNode
}): ReactElement {
  return (
    <Dialog
      className="editor of-creature"
      title={props.sheet.name}
      tools={
        <button type="button" data-repeatable aria-disabled={!onUndo} onClick={onUndo}>
          Undo
        </button>
      }
      onClose={onClose}
    >
      <p className="hint buttons">{children}</p>
      <AsPlayed sheet={withSpellsResolved(props.sheet)} />
      <CreatureForm {...props} />
    </Dialog>
  )
}
