import type { ReactElement } from 'react'
import { describeLogEntry } from '../log/entry-text.ts'
import { PhraseText } from '../log/phrase.tsx'
import type { LogAnimation } from '../playback/animations.ts'

/** Says what is being replayed. The log says the same, so it is hidden from screen readers. */
export function Caption({
  animation,
}: {
  animation: LogAnimation | undefined
}): ReactElement | null {
  if (!animation) return null
  return (
    <p className="caption" aria-hidden="true">
      <PhraseText phrase={describeLogEntry(animation.entry).headline} />
    </p>
  )
}
