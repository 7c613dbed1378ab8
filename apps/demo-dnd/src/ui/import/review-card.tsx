import { type ReactElement, type ReactNode, useState } from 'react'
import { type InboxEntry, inbox } from './inbox.ts'

interface Props {
  name: string
  about: string
  notes: readonly string[]
  /** What needs a look, in a word or two. */
  warning?: string
  /** Stands above the notes, open or folded. */
  lead?: (isOpen: boolean) => ReactNode
  startsOpen: boolean
  entry: InboxEntry
  /** Called only while it is open, since there may be a thousand. */
  children?: () => ReactNode
}

export function ReviewCard({
  name,
  about,
  notes,
  warning,
  lead,
  startsOpen,
  entry,
  children,
}: Props): ReactElement {
  // Until it is chosen, since the first of several files is alone for a moment.
  const [chosen, setOpen] = useState<boolean>()
  const isOpen = chosen ?? startsOpen
  return (
    <li className="review panel" aria-label={name}>
      <header>
        <p>
          <b>{name}</b>
          <small>
            {[entry.source, about].filter(Boolean).join(' · ')}
            {warning && (
              <>
                {' '}
                · <mark>{warning}</mark>
              </>
            )}
          </small>
        </p>
        <span className="buttons">
          {children && (
            <button
              type="button"
              aria-label={`${isOpen ? 'Fold' : 'Review'} ${name}`}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {isOpen ? 'Fold' : 'Review'}
            </button>
          )}
          <button
            type="button"
            aria-label={`Discard ${name}`}
            onClick={() => inbox.discard([entry], `Discarded ${name}.`)}
          >
            Discard
          </button>
        </span>
      </header>
      {lead?.(isOpen)}
      {notes.length > 0 && (
        <ul className="notes">
          {[...new Set(notes)].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {isOpen && children?.()}
    </li>
  )
}
