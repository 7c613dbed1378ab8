import './dialog.css'
import { type MouseEvent, type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react'
import { commitTyping } from './form/use-uncommitted-text.ts'

interface Props {
  title: ReactNode
  className?: string
  /** Buttons beside Close. */
  tools?: ReactNode
  onClose: () => void
  children: ReactNode
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, top, right, bottom } = currentTarget.getBoundingClientRect()
  return (
    target === currentTarget &&
    (clientX < left || clientX > right || clientY < top || clientY > bottom)
  )
}

/** Open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, className, tools, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const isPressedOutside = useRef(false)
  const titleId = useId()
  useEffect(() => {
    dialog.current?.showModal()
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
  }, [])
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={titleId}
      onCancel={commitTyping}
      onClose={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        isPressedOutside.current = isOnBackdrop(event)
      }}
      onClick={(event) =>
        isPressedOutside.current && isOnBackdrop(event) && dialog.current?.close()
      }
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        {tools}
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  )
}
