import { type ReactElement, useEffect, useState } from 'react'
import { records } from '../../storage/records.ts'

async function saveEncounter(): Promise<void> {
  const { editorAt, resumedPath } = await import('../editor/encounter-path.ts')
  const { downloadEncounter } = await import('../editor/download-encounter.ts')
  await records.load()
  await downloadEncounter((await editorAt(resumedPath())).file)
}

async function backUp(): Promise<void> {
  await (await import('../library/backups.ts')).downloadBackup()
}

/**
 * Says what went wrong, and offers the user's work as files. It needs nothing of the screen that
 * failed.
 */
export function ErrorRecovery({
  error,
  onDismiss,
}: {
  error: unknown
  onDismiss?: () => void
}): ReactElement {
  const [failure, setFailure] = useState<string>()
  const attempt = (save: () => Promise<void>) => (): Promise<void> =>
    save().catch(({ message }) => setFailure(`That could not be saved: ${message}`))
  return (
    <div className="error-recovery">
      <p>
        <b>Something went wrong.</b> What was saved is safe. <small>{Object(error).message}</small>
      </p>
      <button type="button" onClick={attempt(saveEncounter)}>
        Save the encounter
      </button>
      <button type="button" onClick={attempt(backUp)}>
        Back up the library
      </button>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
      {onDismiss && (
        <button type="button" onClick={onDismiss}>
          Dismiss
        </button>
      )}
      {failure && <p>{failure}</p>}
    </div>
  )
}

/** For a failure outside rendering: in a worker, a timer or an answer to a click. */
export function UncaughtError(): ReactElement | null {
  const [error, setError] = useState<unknown>()
  useEffect(() => {
    const listening = new AbortController()
    addEventListener('error', (event) => event.error && setError(event.error), listening)
    addEventListener('unhandledrejection', (event) => setError(event.reason), listening)
    return () => listening.abort()
  }, [])
  return error ? <ErrorRecovery error={error} onDismiss={() => setError(undefined)} /> : null
}
