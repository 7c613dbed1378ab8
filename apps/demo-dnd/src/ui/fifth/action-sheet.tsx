import type { ReactElement } from 'react'
import { ActionButton } from '../actions/action-button.tsx'
import { Dialog } from '../dialog.tsx'
import type { ListedAction } from './actions.ts'
import { BASICS } from './menu.ts'

export function ActionSheet({
  name,
  actions,
  onClose,
}: {
  name: string
  actions: readonly ListedAction[]
  onClose: () => void
}): ReactElement {
  const groups = [...new Set(actions.map(({ group }) => group))].sort(
    (one, other) => Number(one === BASICS) - Number(other === BASICS),
  )
  const closing = (action: ListedAction): ListedAction => ({
    ...action,
    shortcut: undefined,
    onChoose() {
      action.onChoose()
      onClose()
    },
  })
  return (
    <Dialog className="action-sheet" title={`All that ${name} can do`} onClose={onClose}>
      {groups.map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <div>
            {actions
              .filter(({ group }) => group === heading)
              .map((action) => (
                <ActionButton key={action.label} action={closing(action)} />
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  )
}
