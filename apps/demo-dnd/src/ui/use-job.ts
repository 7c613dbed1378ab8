import { useEffect, useState } from 'react'

/** Reports what it has so far, and resolves with the whole. It has to keep its identity until it should run anew. */
export type Work<Value> = (signal: AbortSignal, report: (sofar: Value) => void) => Promise<Value>

export interface Job<Value> {
  readonly value?: Value
  readonly state: 'idle' | 'running' | 'done' | 'cancelled' | 'failed'
  readonly error?: string
  cancel(): void
  /** Runs the work again from its start. */
  restart(): void
}

/** In milliseconds. More often than this, progress would only keep the page busy. */
const PACE = 150

/** Runs the work for as long as it is asked for. What it had when it was cancelled stays. */
export function useJob<Value>(work: Work<Value> | undefined): Job<Value> {
  const [known, setKnown] = useState<Job<Value> & { work: Work<Value> }>()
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
    const report = (sofar: Value): void => {
      latest = sofar
      if (performance.now() - shownAt < PACE) return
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
