import { allEntries, CombatLog, type LogEntry, logOf } from '@encounter-lab/tabletop/log.ts'
import type { Ruleset } from '@encounter-lab/tabletop/ruleset.ts'
import type { World } from 'ecs-schedule'
import type { Checkpoint, SavedFight } from '../../storage/saved-fight.ts'

/** The moments of one fight. Those that have been undone are kept until something else happens. */
export class History {
  readonly ruleset: Ruleset
  definitions: unknown
  moments: readonly Checkpoint[] = []
  log: readonly LogEntry[] = []
  at = -1

  constructor(ruleset: Ruleset, saved?: SavedFight) {
    this.ruleset = ruleset
    if (!saved) return
    this.definitions = saved.definitions
    this.moments = saved.moments
    this.log = saved.log
    this.at = saved.at
  }

  get now(): Checkpoint | undefined {
    return this.moments[this.at]
  }

  record(world: World, marks: Pick<Checkpoint, 'turn' | 'isChoice'>): void {
    this.definitions = this.ruleset.definitionsOf(world)
    this.log = allEntries(world.get(CombatLog))
    const state = JSON.stringify(this.ruleset.stateOf(world))
    this.at++
    this.moments = [
      ...this.moments.slice(0, this.at),
      { ...marks, state, logLength: this.log.length },
    ]
  }

  goTo(at: number): World {
    const { state, logLength } = this.moments[at] as Checkpoint
    const world = this.ruleset.load(JSON.parse(state), this.definitions)
    world.add(CombatLog(logOf(this.log.slice(0, logLength))))
    // The world's frozen copy is shared from here on, and with it all that is derived from it.
    this.definitions = this.ruleset.definitionsOf(world)
    this.at = at
    return world
  }

  /** Where Undo leads, or −1. */
  get lastChoice(): number {
    return this.moments.findLastIndex(({ isChoice }, at) => isChoice && at < this.at)
  }

  /** The places of the moments on the timeline: each turn's first, and the very last. */
  get stops(): number[] {
    return this.moments.flatMap(({ turn }, at) =>
      turn || at === this.moments.length - 1 ? at : [],
    )
  }
}
