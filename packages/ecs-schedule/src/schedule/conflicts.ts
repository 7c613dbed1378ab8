import type { Step } from './order.ts'
import type { System } from './parts.ts'
import type { Schedule } from './schedule.ts'

/** Two systems whose outcome depends on an order that only their listing gives them. */
export interface Conflict {
  readonly phase: string
  readonly systems: readonly [string, string]
  /** The traits, relations and events that one writes and the other reads or writes. */
  readonly over: readonly string[]
}

function namesIn(declared: System['reads'] | System['writes'] = []): string[] {
  return declared.flatMap((each) => {
    if ('definition' in each) return each.definition.name
    return 'subjects' in each ? each.subjects : each.name
  })
}

function clashes(writer: System, other: System): string[] {
  const touched = [...namesIn(other.reads), ...namesIn(other.writes)]
  return namesIn(writer.writes).filter((name) => touched.includes(name))
}

/** Finds them from the systems' declared `reads` and `writes`. */
export function findConflicts(schedule: Schedule): Conflict[] {
  return [...schedule.steps].flatMap(([phase, steps]) =>
    steps.flatMap((step, index) => {
      const ordered = new Set<Step>([step])
      for (const earlier of ordered) for (const other of earlier.waitsFor) ordered.add(other)
      return steps.slice(0, index).flatMap((other): Conflict[] => {
        if (ordered.has(other)) return []
        const [first, second] = [other.system, step.system]
        const over = [...new Set([...clashes(first, second), ...clashes(second, first)])]
        if (over.length === 0) return []
        return [{ phase: phase.name, systems: [first.name, second.name], over }]
      })
    }),
  )
}
