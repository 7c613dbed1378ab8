import type { AnyRelation } from '../define/relation.ts'
import type { Trait } from '../define/trait.ts'
import type { ReaderType } from '../readers/reader.ts'
import { orderSystems, requireUnique, type Step } from './order.ts'
import type { Phase, Plugin, System } from './parts.ts'

export interface ScheduleOptions {
  /** In the order in which they run. */
  readonly phases: readonly Phase[]
  readonly systems?: readonly System[]
  /** Their systems count as listed after `systems`. */
  readonly plugins?: readonly Plugin[]
}

/** A checked, ordered plan. It holds no state, so any number of worlds can share it. */
export interface Schedule {
  readonly phases: readonly Phase[]
  readonly plugins: readonly Plugin[]
  /** Every system, in running order. */
  readonly systems: readonly System[]
  /** @internal */
  readonly steps: ReadonlyMap<Phase, readonly Step[]>
  /** @internal The traits, relations and readers that its phases and systems name. */
  readonly declared: readonly (Trait | AnyRelation | ReaderType)[]
}

/** Throws on a cycle, an unknown or repeated name, or an order that the phases contradict. */
export function createSchedule({ phases, systems = [], plugins = [] }: ScheduleOptions): Schedule {
  requireUnique('phases', phases)
  requireUnique('plugins', plugins)
  const all = [...systems, ...plugins.flatMap((plugin) => plugin.systems ?? [])]
  const steps = orderSystems(phases, all)
  const declared = [
    ...[...steps.keys()].flatMap(({ clock, state }) => clock ?? state ?? []),
    ...all.flatMap(({ reads = [], writes = [] }) => [
      ...reads,
      ...writes.filter((written) => 'definition' in written),
    ]),
  ]
  return {
    phases: [...phases],
    plugins: [...plugins],
    systems: [...steps.values()].flat().map(({ system }) => system),
    steps,
    declared: [...new Set(declared)],
  }
}
