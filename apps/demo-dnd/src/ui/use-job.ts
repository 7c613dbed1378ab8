import { useEffect, useState } from 'react'

/**
 * Reports partial results, and resolves with the final one. A new function identity restarts the
 * job.
 */
export type JobTask<Value> = (
  signal: AbortSignal,
  report: (partial: Value) => void,
) => Promise<Value>

export interface Job<Value> {
  readonly value?: Value
  readonly state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed'
  readonly error?: string
  cancel(): void
  /** Runs the work again from its start. */
  restart(): void
}

/** In milliseconds. More often than this, progress would only keep the page busy. */
const PROGRESS_INTERVAL = 150

/** Runs a task while the component passes it. A cancelled job keeps its partial result. */
export function useJob<Value>(work: JobTask<Value> | undefined): Job<Value> {
  const [known, setKnown] = useState<Job<Value> & { work: JobTask<Value> }>()
  const [attempt, setAttempt] = useState(0)
  useEffect(() => {
    if (!work) return undefined
    const restart = (): void => setAttempt(attempt + 1)
    const stop = new AbortController()
    let latest: Value | undefined
    let shownAt = Number.NEGATIVE_INFINITY
    const show = (state: Job<Value>['state'], error?: string): void => {
      if (!stop.signal.aborted) setKnown({ work, value: latest, state, error, cancel, restart })
    }
    const cancel = (): void => {
      show('cancelled')
      stop.abort()
    }
    const report = (partial: Value): void => {
      latest = partial
      if (performance.now() - shownAt < PROGRESS_INTERVAL) return
      shownAt = performance.now()
      show('running')
    }
    show('running')
    work(stop.signal, report).then(
      (whole) => {
        latest = whole
        show('done')
      },
      (error) => show('failed', error.message),
    )
    return () => stop.abort()
  }, [work, attempt])
  return work && known?.work === work
    ? known
    : { state: work ? 'running' : 'idle', cancel: () => undefined, restart: () => undefined }
}
