import './actions.css'
import type { CSSProperties, ReactElement, ReactNode } from 'react'
import type { Status } from '../../rules/turn-order.ts'
import { type Action, ActionButton } from './action-button.tsx'

const RESULTS = { draw: 'A draw', victory: 'Victory', defeat: 'Defeat' }

interface Props {
  status: Status
  /** While the fight is on, such as "Rogue's turn". */
  heading: string
  /** What is left to spend. */
  budget: ReactNode
  actions: readonly Action[]
  /** Stands in place of the actions. */
  prompt?: ReactNode
  /** The ways to use the action that is chosen. */
  options?: ReactNode
  /** Those that bear on the whole turn. */
  buttons: ReactNode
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
  tools,
}: Props): ReactElement {
  const count = actions.length
  return (
    <section className="action-bar">
      <div className="turn-line">
        <p role="status">{status === 'ongoing' ? heading : RESULTS[status]}</p>
        {budget}
      </div>
      {options}
      <fieldset className="actions" aria-label="Actions">
        {prompt ?? (
          <div
            className="tiles"
            style={
              {
                '--count': count,
                '--half': Math.max(Math.min(count, 9), Math.ceil(count / 2)),
              } as CSSProperties
            }
          >
            {actions.map((action) => (
              <ActionButton key={action.label} action={action} />
            ))}
          </div>
        )}
        <div className="turn-buttons">{buttons}</div>
      </fieldset>
      <div className="turn-tools">{tools}</div>
    </section>
  )
}
