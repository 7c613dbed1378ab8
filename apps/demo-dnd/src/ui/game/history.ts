import { allEntries, CombatLog, type LogEntry, logOf } from '@encounter-lab/tabletop/log.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import type { World } from 'ecs-schedule'
import type { Checkpoint, SavedFight } from '../../storage/saved-fight.ts'

/** The checkpoints of one fight. Those that have been undone are kept until something else happens. */
export class History {
  readonly ruleset: Ruleset
  definitions: unknown
  checkpoints: readonly Checkpoint[] = []
  log: readonly LogEntry[] = []
  at = -1

  constructor(ruleset: Ruleset, saved?: SavedFight) {
    this.ruleset = ruleset
    if (!saved) return
    this.definitions = saved.definitions
    this.checkpoints = saved.checkpoints
    this.log = saved.log
    this.at = saved.at
  }

  get now(): Checkpoint | undefined {
    return this.checkpoints[this.at]
  }

  record(world: World, details: Pick<Checkpoint, 'turn' | 'isChoice'>): void {
    this.definitions = this.ruleset.definitionsOf(world)
    this.log = allEntries(world.get(CombatLog))
    const state = JSON.stringify(this.ruleset.stateOf(world))
    this.at++
    this.checkpoints = [
      ...this.checkpoints.slice(0, this.at),
      { ...details, state, logLength: this.log.length },
    ]
  }

  goTo(index: number): World {
    const { state, logLength } = this.checkpoints[index] as Checkpoint
    const world = this.ruleset.load(JSON.parse(state), this.definitions)
    world.add(CombatLog(logOf(this.log.slice(0, logLength))))
    // The world's frozen copy is shared from here on, and with it all that is derived from it.
    this.definitions = this.ruleset.definitionsOf(world)
    this.at = index
    return world
  }

  /** Where Undo leads, or −1. */
  get lastChoice(): number {
    return this.checkpoints.findLastIndex(({ isChoice }, index) => isChoice && index < this.at)
  }

  /** The indexes of the checkpoints on the timeline: each turn's first, and the very last. */
  get timelineStops(): number[] {
    return this.checkpoints.flatMap(({ turn }, index) =>
      turn || index === this.checkpoints.length - 1 ? index : [],
    )
  }
}
