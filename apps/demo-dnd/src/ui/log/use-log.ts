import { useWorldTrait } from 'ecs-schedule/react'
import { useMemo } from 'react'
import { allEntries, CombatLog, type LogEntry } from '../../rules/log.ts'

export function useLog(): readonly LogEntry[] {
  const log = useWorldTrait(CombatLog)
  return useMemo(() => allEntries(log), [log])
}
