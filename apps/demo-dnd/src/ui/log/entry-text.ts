import type { LogLine } from '@encounter-lab/lab/text/log-line.ts'
import { describeEntry, lineText } from '@encounter-lab/lab/text/log-text.ts'
import type { LogEntry } from '@encounter-lab/tabletop/log.ts'
import { describeSkirmishEntry, isSkirmishEntry } from '../skirmish/log-text.ts'

/** For an entry of either ruleset. */
export function describeLogEntry(entry: LogEntry): LogLine {
  return isSkirmishEntry(entry) ? describeSkirmishEntry(entry) : describeEntry(entry)
}

export function logEntryText(entry: LogEntry): string {
  return lineText(describeLogEntry(entry))
}
