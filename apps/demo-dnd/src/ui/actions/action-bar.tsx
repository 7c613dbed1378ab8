import './actions.css'
import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import type { ReactElement, ReactNode } from 'react'
import { type Action, ActionButton } from './action-button.tsx'

const RESULTS = { draw: 'A draw', victory: 'Victory', defeat: 'Defeat' }

interface Props {
  status: FightStatus
  /** While the fight is on, such as "Rogue's turn". */
  heading: string
  /** The actions, movement and resources that the creature has left. */
  budget: ReactNode
  actions: readonly Action[]
  /** Shown in place of the actions. */
  prompt?: ReactNode
  /** Options of the selected action, such as its slot level. */
  options?: ReactNode
  /** Confirm, Cancel, Pause and the like. */
  buttons: ReactNode
  /** End turn. No other button takes its place, so a late click never hits the wrong one. */
  ending: ReactNode
  /** Buttons that take no action in the fight, such as Undo. */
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
          // A new first tile scrolls a phone's row back to its start.
          <div key={actions[0]?.label} className="tiles">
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
