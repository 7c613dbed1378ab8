import { type ReactElement, useState } from 'react'
import { ActionButton } from '../actions/action-button.tsx'
import { Dialog } from '../dialog.tsx'
import { matcherFor } from '../search.ts'
import type { MenuAction } from './actions.ts'
import { BASIC_ACTIONS } from './power-groups.ts'

/** With more actions than this, the dialog has a search. */
const MOST_AT_A_GLANCE = 28

export function AllActionsDialog({
  name,
  actions,
  onClose,
}: {
  name: string
  actions: readonly MenuAction[]
  onClose: () => void
}): ReactElement {
  const [search, setSearch] = useState('')
  const matches = matcherFor(search)
  const found = actions.filter(({ label, section, summary }) =>
    matches(`${label} ${section} ${summary}`),
  )
  const sections = [...new Set(found.map(({ section }) => section))].sort(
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
      {actions.length > MOST_AT_A_GLANCE && (
        <input
          type="search"
          aria-label="Find an action"
          placeholder="Find by name, level or damage type"
          // A phone's keyboard would hide the tiles.
          data-autofocus={matchMedia('(pointer: fine)').matches || undefined}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            const first = found.find(({ disabledReason }) => !disabledReason)
            if (event.key !== 'Enter' || !search || !first) return
            event.preventDefault()
            thenClose(first).onChoose()
          }}
        />
      )}
      {found.length === 0 && <p className="hint">It has nothing of that name.</p>}
      {sections.map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <div>
            {found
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
