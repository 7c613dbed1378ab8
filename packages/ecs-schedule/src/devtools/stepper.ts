import { stepPhases, type TraceEntry } from '../schedule/run.ts'
import type { World } from '../world/world.ts'

/** Steps a fork, so that the game never finds its own world halfway through a run. */
export class Stepper {
  readonly world: World
  readonly trace = new Map<string, TraceEntry>()
  current: string | undefined
  problem: string | undefined
  private run: Iterator<TraceEntry, void> | undefined

  constructor(original: World) {
    this.world = original.fork()
  }

  /** Runs the next system. After the last, the next run begins. */
  step(dt: number): void {
    const phases = this.world.schedule?.phases ?? []
    this.problem = undefined
    try {
      let entry = this.run?.next().value
      if (!entry) {
        this.run = stepPhases(this.world, phases[0], phases[phases.length - 1], dt)
        entry = this.run.next().value
      }
      this.current = entry ? entry.system : undefined
      if (entry) this.trace.set(entry.system, entry)
    } catch (error) {
      this.problem = (error as Error).message
    }
  }
}
