import type { ReactElement } from 'react'
import { fights } from '../../storage/fights.ts'
import { records } from '../../storage/records.ts'
import { useStore } from '../use-store.ts'
import { UncaughtError } from './error-recovery.tsx'
import { notices } from './notices.ts'

/** It stays for as long as it is true. */
function Unsaved(): ReactElement | null {
  useStore(fights)
  useStore(records)
  const failure = [fights, records].find(({ hasFailedChanges }) => hasFailedChanges)?.failure
  if (!failure) return null
  return (
    <p className="unsaved">
      <span>
        Your latest changes are not saved: {failure}.{' '}
        {failure.endsWith('full') &&
          'To make room, delete things in the Library and remove them for good.'}
      </span>
      <button type="button" onClick={() => Promise.all([fights.refresh(), records.refresh()])}>
        Try again
      </button>
    </p>
  )
}

/** A temporary notice overlays the page, so that nothing moves under the pointer. */
function CurrentNotice(): ReactElement | null {
  useStore(notices)
  if (!notices.current) return null
  const { text, action } = notices.current
  const dismiss = (): void => notices.show(undefined)
  return (
    <p className="notice">
      <span>{text}</span>
      {action && (
        <button
          type="button"
          onClick={() => {
            dismiss()
            action.run()
          }}
        >
          {action.label}
        </button>
      )}
      <button type="button" aria-label="Dismiss" onClick={dismiss}>
        ×
      </button>
    </p>
  )
}

export function NoticeBar(): ReactElement {
  return (
    <div role="alert" className="notices">
      <UncaughtError />
      <Unsaved />
      <CurrentNotice />
    </div>
  )
}
