import type { ReactElement } from 'react'
import { ActionButton } from '../actions/action-button.tsx'
import { Dialog } from '../dialog.tsx'
import type { MenuAction } from './actions.ts'
import { BASIC_ACTIONS } from './power-groups.ts'

export function AllActionsDialog({
  name,
  actions,
  onClose,
}: {
  name: string
  actions: readonly MenuAction[]
  onClose: () => void
}): ReactElement {
  const sections = [...new Set(actions.map(({ section }) => section))].sort(
    (one, other) => Number(one === BASIC_ACTIONS) - Number(other === BASIC_ACTIONS),
  )
  const thenClose = (action: MenuAction): MenuAction => ({
    ...action,
    shortcut: undefined,
    onChoose() {
      action.onChoose()
      onClose()
    },
  })
  return (
    <Dialog className="all-actions" title={`All that ${name} can do`} onClose={onClose}>
      {sections.map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <div>
            {actions
              .filter(({ section }) => section === heading)
              .map((action) => (
                <ActionButton key={action.label} action={thenClose(action)} />
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  )
}
