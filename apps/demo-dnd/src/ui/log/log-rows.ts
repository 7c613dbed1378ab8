import type { LogLine } from '@encounter-lab/lab/text/log-line.ts'
import { phraseText } from '@encounter-lab/lab/text/log-text.ts'
import { isEchoed } from '@encounter-lab/lab/text/transcript.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { describeLogEntry } from './entry-text.ts'

export type LogRow = { readonly key: number } & (
  | { readonly heading: string }
  /** `damage` is what a hit dealt, where nothing came between the two. */
  | { readonly entry: LogEntry; readonly damage?: LogEntry }
)

function mergedRow(row: LogRow | undefined, entry: LogEntry): LogRow | undefined {
  if (!row || !('entry' in row) || row.damage) return undefined
  const last = row.entry
  if (last.kind === 'move' && entry.kind === 'move' && last.actor.id === entry.actor.id)
    return {
      key: row.key,
      entry: { ...entry, from: last.from, path: [...last.path, ...entry.path] },
    }
  const isHit = last.kind === 'strike' && last.roll.outcome !== 'miss' && entry.kind === 'damage'
  return isHit && last.target.id === entry.actor.id && last.ability === entry.cause
    ? { ...row, damage: entry }
    : undefined
}

/**
 * Turns become a heading for each round, steps in a row one move, and a hit and its damage one
 * line.
 */
export function logRows(entries: readonly LogEntry[]): LogRow[] {
  const rows: LogRow[] = []
  let round = 0
  for (const [key, entry] of entries.entries()) {
    const row = entries[key - 1]?.kind === 'turn' ? undefined : mergedRow(rows.at(-1), entry)
    if (row) {
      rows[rows.length - 1] = row
    } else if (entry.kind !== 'turn') {
      if (!isEchoed(entry, entries[key + 1])) rows.push({ key, entry })
    } else if (entry.round > round) {
      round = entry.round
      rows.push({ key, heading: `Round ${round}` })
    }
  }
  return rows
}

export function lineOf(entry: LogEntry, damage?: LogEntry): LogLine {
  const line = describeLogEntry(entry)
  if (damage?.kind !== 'damage') return line
  return {
    headline: [...line.headline, ' for ', { stress: damage.total }],
    details: [...line.details, ...describeLogEntry(damage).details],
  }
}

/** The rows that hold each part of the filter between commas, with the headings of their rounds. */
export function filtered(rows: readonly LogRow[], filter: string): readonly LogRow[] {
  const words = filter
    .toLowerCase()
    .split(',')
    .map((word) => word.trim())
  if (!words.some(Boolean)) return rows
  return rows
    .filter((row) => {
      if ('heading' in row) return true
      const { headline, details } = lineOf(row.entry, row.damage)
      const text = [phraseText(headline), ...details].join(' ').toLowerCase()
      return words.every((word) => text.includes(word))
    })
    .filter((row, index, kept) => 'entry' in row || 'entry' in (kept[index + 1] ?? row))
}
