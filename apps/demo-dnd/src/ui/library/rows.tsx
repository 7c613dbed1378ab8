import type { ReactElement, ReactNode } from 'react'
import { grouped } from '../../formats/words.ts'

/** Of each kind. A search finds the rest. */
const MOST_LISTED = 60

export function Row({
  name,
  about,
  children,
}: {
  name: unknown
  about: string
  children: ReactNode
}): ReactElement {
  return (
    <li>
      <p>
        <b>{typeof name === 'string' ? name : 'Unnamed'}</b> <span className="hint">{about}</span>
      </p>
      <div className="buttons">{children}</div>
    </li>
  )
}

export function Section({
  heading,
  rows,
  children,
}: {
  heading: string
  rows: readonly ReactElement[]
  children?: ReactNode
}): ReactElement | null {
  if (rows.length === 0) return null
  return (
    <section className="panel" aria-label={heading}>
      <h2>{heading}</h2>
      <ul>{rows.slice(0, MOST_LISTED)}</ul>
      {rows.length > MOST_LISTED && (
        <p className="hint">Search to find the other {grouped(rows.length - MOST_LISTED)}.</p>
      )}
      {children}
    </section>
  )
}
