import { checkName, define, traitOf } from '../define/definition.ts'
import type { EventType } from '../define/event.ts'
import { fieldsOf } from '../define/fields.ts'
import type { AnyRelation } from '../define/relation.ts'
import type { RecordTrait, Trait } from '../define/trait.ts'
import type { ReaderType } from '../readers/reader.ts'
import type { World } from '../world/world.ts'

export type Condition = (world: World) => boolean

export interface Phase {
  readonly name: string
  /** With a step, the phase runs once for each whole step of time, and that step is its `dt`. */
  readonly step?: number
  /** @internal Holds a fixed phase's unspent time, in the world, so that it is rolled back too. */
  readonly clock?: RecordTrait<{ unspent: number }>
  /** @internal The trait of the state that runs this phase, which `runPhases` never does. */
  readonly state?: Trait
}

/** What systems and sets have in common. `before` and `after` name systems or sets. */
export interface Placement {
  readonly set?: SystemSet | readonly SystemSet[]
  readonly before?: readonly string[]
  readonly after?: readonly string[]
  readonly runIf?: Condition
}

export interface SystemSet extends Placement {
  readonly name: string
}

export interface SystemOptions extends Placement {
  readonly phase: Phase
  /** For the conflict report. The readers among them are open from a world's start. */
  readonly reads?: readonly (Trait | AnyRelation | ReaderType)[]
  readonly writes?: readonly (Trait | AnyRelation | EventType)[]
}

export interface System extends SystemOptions {
  readonly name: string
  readonly run: (world: World, dt: number) => void
}

/** Systems that come with their own set-up. */
export interface Plugin {
  readonly name: string
  readonly systems?: readonly System[]
  /**
   * Registers observers on each new, forked or loaded world. A fork or a load then replaces
   * whatever data it added.
   */
  readonly install?: (world: World) => void
}

export function phase(name: string, options: { readonly step?: number } = {}): Phase {
  const { step } = options
  if (step === undefined) return { name: checkName(name) }
  if (!(step > 0)) throw new RangeError(`The step of phase "${name}" must be above 0`)
  // Peers differ in their unspent time, yet a replay of the same frames must start from the same.
  const fields = fieldsOf(name, { unspent: 0 })
  const clock = define(`${checkName(name)} clock`, {
    fields,
    local: true,
    survivesKeepLocal: false,
  })
  return { name, step, clock: traitOf(clock) }
}

/** Groups systems, to order them or switch them off together. `set` nests it in other sets. */
export function systemSet(name: string, options: Placement = {}): SystemSet {
  return { ...options, name: checkName(name) }
}

export function system(name: string, options: SystemOptions, run: System['run']): System {
  if (run.constructor.name !== 'Function')
    throw new TypeError(`System "${name}" must be synchronous`)
  return { ...options, name: checkName(name), run }
}
