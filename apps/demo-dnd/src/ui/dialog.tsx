import './dialog.css'
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react'

interface Props {
  title: ReactNode
  className?: string
  onClose: () => void
  children: ReactNode
}

/** Open for as long as it is rendered. On a phone it is a sheet. */
export function Dialog({ title, className, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={titleId}
      closedby="any"
      onClose={onClose}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  )
}
