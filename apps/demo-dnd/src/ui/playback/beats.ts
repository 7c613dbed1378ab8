import type { Cell } from '../../rules/board.ts'
import type { LogEntry } from '../../rules/log.ts'

/** One moment of the replay: a log entry or, for a move, one step of it. */
export interface Beat {
  readonly entry: LogEntry
  readonly milliseconds: number
  /** The cell that the step leaves. */
  readonly leaves?: Cell
}

export const STEP_MILLISECONDS = 130

const MILLISECONDS: Partial<Record<LogEntry['kind'], number>> = {
  turn: 250,
  move: STEP_MILLISECONDS,
  attack: 950,
  ability: 650,
  effect: 750,
  poison: 750,
  defeat: 600,
}

export function beatsOf(entries: readonly LogEntry[]): Beat[] {
  return entries.flatMap((entry): Beat[] => {
    const milliseconds = MILLISECONDS[entry.kind] ?? 0
    if (entry.kind === 'move') {
      return [entry.from, ...entry.path.slice(0, -1)].map((leaves) => ({
        entry,
        milliseconds,
        leaves,
      }))
    }
    // A hero's turn begins as the replay ends, with no pause.
    const isHeroTurn = entry.kind === 'turn' && entry.actor.side === 'party'
    return milliseconds === 0 || isHeroTurn ? [] : [{ entry, milliseconds }]
  })
}

export interface Pose {
  readonly cell: Cell
  readonly hp: number
  readonly defeated: boolean
  readonly poisonTurns: number
}

function undo(pose: Pose, id: number, { entry, leaves }: Beat): Pose {
  if (entry.kind === 'attack' && entry.target.id === id && entry.hit)
    return { ...pose, hp: entry.hit.hp.from }
  if (!('actor' in entry) || entry.actor.id !== id) return pose
  if (leaves) return { ...pose, cell: leaves }
  if (entry.kind === 'poison')
    return { ...pose, hp: entry.hp.from, poisonTurns: entry.turnsLeft + 1 }
  if (entry.kind === 'effect' && entry.change === 'added') return { ...pose, poisonTurns: 0 }
  return entry.kind === 'defeat' ? { ...pose, defeated: false } : pose
}

/** How a creature looked before the beats still to come. The world itself is already past them. */
export function poseBefore(now: Pose, id: number, upcoming: readonly Beat[]): Pose {
  return upcoming.reduceRight((pose, beat) => undo(pose, id, beat), now)
}
