import './actions.css'
import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import type { ReactElement, ReactNode } from 'react'
import { type Action, ActionButton } from './action-button.tsx'

const RESULTS = { draw: 'A draw', victory: 'Victory', defeat: 'Defeat' }

interface Props {
  status: FightStatus
  /** While the fight is on, such as "Rogue's turn". */
  heading: string
  /** What is left to spend. */
  budget: ReactNode
  actions: readonly Action[]
  /** Stands in place of the actions. */
  prompt?: ReactNode
  /** The ways to use the action that is chosen. */
  options?: ReactNode
  /** Confirm and its kin. */
  buttons: ReactNode
  /** End turn has a place of its own, where no other button ever stands. */
  ending: ReactNode
  /** Undo and its kin, which are no actions in the fight. */
  tools: ReactNode
}

export function ActionBar({
  status,
  heading,
  budget,
  actions,
  prompt,
  options,
  buttons,
  ending,
  tools,
}: Props): ReactElement {
  return (
    <section className="action-bar">
      <div className="turn-line">
        <p role="status">{status === 'ongoing' ? heading : RESULTS[status]}</p>
        {budget}
      </div>
      {options}
      <fieldset className="actions" aria-label="Actions">
        {prompt ?? (
          <div className="tiles">
            {actions.map((action) => (
              <ActionButton key={action.label} action={action} />
            ))}
          </div>
        )}
        <div className="turn-buttons">{buttons}</div>
        <div className="turn-ending">{ending}</div>
      </fieldset>
      <div className="turn-tools">{tools}</div>
    </section>
  )
}
