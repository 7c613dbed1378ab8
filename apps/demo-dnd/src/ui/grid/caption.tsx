import type { ReactElement } from 'react'
import { describeLogEntry } from '../log/entry-text.ts'
import { PhraseText } from '../log/phrase.tsx'
import type { Beat } from '../playback/beats.ts'

/** Says what is being replayed. The log says the same, so readers skip it. */
export function Caption({ beat }: { beat: Beat | undefined }): ReactElement | null {
  if (!beat) return null
  return (
    <p className="caption" aria-hidden="true">
      <PhraseText phrase={describeLogEntry(beat.entry).headline} />
    </p>
  )
}
