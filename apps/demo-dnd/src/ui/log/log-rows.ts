import type { LogEntry } from '../../rules/log.ts'

type Move = Extract<LogEntry, { kind: 'move' }>

export type LogRow = { readonly key: number } & (
  | { readonly heading: string }
  | { readonly entry: LogEntry }
)

/** Turns become a heading for each round, and a hero's steps in a row become one move. */
export function logRows(entries: readonly LogEntry[]): LogRow[] {
  const rows: LogRow[] = []
  let round = 0
  let move: Move | undefined
  for (const [key, entry] of entries.entries()) {
    if (move && entry.kind === 'move') {
      move = { ...move, path: [...move.path, ...entry.path] }
      rows.push({ key: rows.pop()?.key ?? key, entry: move })
      continue
    }
    move = entry.kind === 'move' ? entry : undefined
    if (entry.kind !== 'turn') {
      rows.push({ key, entry })
    } else if (entry.round > round) {
      round = entry.round
      rows.push({ key, heading: `Round ${round}` })
    }
  }
  return rows
}
