import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import type { World } from 'ecs-schedule'
import { logEntryText } from '../ui/log/entry-text.ts'

/** The log as the page words it, or only its entries of one kind. */
export function logOf(world: World, kind?: LogEntry['kind']): string[] {
  const entries = allEntries(world.get(CombatLog))
  return entries.filter((entry) => !kind || entry.kind === kind).map(logEntryText)
}
