import { entryText } from '@encounter-lab/lab/text/log-text.ts'
import { allEntries, CombatLog, type LogEntry } from '@encounter-lab/tabletop/log.ts'
import type { World } from 'ecs-schedule'

/** Dice that show the faces queued with `next`, and otherwise a 1, which misses. */
export class LoadedDice {
  rolls = 0
  private readonly queue: number[] = []

  next(sides: number, ...faces: number[]): this {
    this.queue.push(...faces.map((face) => (face - 0.5) / sides))
    return this
  }

  readonly roll = (): number => {
    this.rolls++
    return this.queue.shift() ?? 0
  }
}

export function logOf(world: World, kind?: LogEntry['kind']): string[] {
  const entries = allEntries(world.get(CombatLog))
  return entries.filter((entry) => !kind || entry.kind === kind).map(entryText)
}
