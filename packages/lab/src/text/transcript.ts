import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { escapeControlCodes } from './control-codes.ts'
import { entryText } from './log-text.ts'

/** Whether the next entry says all that this one does. */
export function isEchoed(entry: LogEntry, next: LogEntry | undefined): boolean {
  if (entry.kind === 'use')
    return (
      next?.kind === 'strike' && ['action', 'free'].includes(entry.cost) && !entry.spent?.length
    )
  return entry.kind === 'lose' && next?.kind === 'mishap' && next.what === 'stands'
}

/** A log as lines of text, under a heading for each round and each turn. */
export function transcriptOf(entries: readonly LogEntry[], textOf = entryText): string[] {
  let round = 0
  return entries.flatMap((entry, at) => {
    const text = escapeControlCodes(textOf(entry))
    if (entry.kind === 'result') return ['', text]
    if (entry.kind !== 'turn')
      return isEchoed(entry, entries[at + 1]) ? [] : round > 0 ? `  ${text}` : text
    const heading = entry.round > round ? ['', `Round ${entry.round}`] : []
    round = entry.round
    return [...heading, text]
  })
}
