import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import { useWorldTrait } from 'ecs-schedule/react'
import { useMemo } from 'react'

export function useLog(): readonly LogEntry[] {
  const log = useWorldTrait(CombatLog)
  return useMemo(() => allEntries(log), [log])
}
