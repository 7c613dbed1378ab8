import { useEffect, useState } from 'react'
import type { LogEntry } from '../../rules/log.ts'
import { useLog } from '../log/use-log.ts'
import { type Beat, beatsOf } from './beats.ts'

const NO_ENTRIES: readonly LogEntry[] = []
const INPUTS = ['keydown', 'pointerdown'] as const

/** The beats left of what the last action did, the one on show first. Any input skips them all. */
export function usePlayback(): readonly Beat[] {
  const entries = useLog()
  const [seen, setSeen] = useState(NO_ENTRIES)
  const [beats, setBeats] = useState<readonly Beat[]>([])
  if (entries !== seen) {
    const sameFight = entries[seen.length - 1] === seen.at(-1)
    setSeen(entries)
    setBeats(beatsOf(entries.slice(sameFight ? seen.length : 0)))
  }

  useEffect(() => {
    const [current, ...rest] = beats
    if (!current) return undefined
    const timer = setTimeout(() => setBeats(rest), current.milliseconds)
    const skip = (): void => setBeats([])
    for (const input of INPUTS) addEventListener(input, skip, true)
    return () => {
      clearTimeout(timer)
      for (const input of INPUTS) removeEventListener(input, skip, true)
    }
  }, [beats])
  return beats
}
