import { type ReactElement, useMemo } from 'react'
import { findConflicts } from '../schedule/conflicts.ts'
import type { TraceEntry } from '../schedule/run.ts'
import type { Schedule } from '../schedule/schedule.ts'
import { styles } from './styles.ts'

interface Props {
  schedule: Schedule
  /** Each system's latest entry. */
  trace: ReadonlyMap<string, TraceEntry>
  /** The system that was stepped last. */
  current: string | undefined
}

function outcomeOf(entry: TraceEntry | undefined): string {
  if (!entry) return 'not run yet'
  if (entry.skippedBy === undefined) return `${entry.milliseconds.toFixed(2)} ms`
  return `skipped by ${entry.skippedBy === entry.system ? 'its condition' : entry.skippedBy}`
}

export function Systems({ schedule, trace, current }: Props): ReactElement {
  const conflicts = useMemo(() => findConflicts(schedule), [schedule])
  return (
    <>
      <table aria-label="Schedule">
        <thead>
          <tr>
            {['Phase', 'System', 'Last run'].map((heading) => (
              <th key={heading} style={styles.cell}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {schedule.systems.map(({ name, phase }) => (
            <tr key={name} aria-current={name === current || undefined}>
              <td style={{ ...styles.cell, ...styles.muted }}>{phase.name}</td>
              <td style={styles.cell}>{name === current ? <mark>{name}</mark> : name}</td>
              <td style={{ ...styles.cell, ...styles.muted }}>{outcomeOf(trace.get(name))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {conflicts.map(({ systems, over }) => (
        <p key={systems.join()} style={styles.problem}>
          {systems.join(' and ')} are unordered, and conflict over {over.join(', ')}
        </p>
      ))}
    </>
  )
}
