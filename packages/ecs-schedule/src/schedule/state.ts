import { type RecordTrait, trait } from '../define/trait.ts'
import type { World } from '../world/world.ts'
import type { Condition, Phase } from './parts.ts'
import { runPhase } from './run.ts'

/** A mode that a world is in, such as a menu or a pause. It is in none until the first `set`. */
export interface State<Value extends string> {
  /** The world trait that holds the mode, for React and `deserialize`. */
  readonly trait: RecordTrait<{ value: Value | null }>
  /** The phase for systems that run as the world enters a mode. */
  enter(value: Value): Phase
  /** The phase for systems that run as the world leaves a mode. */
  exit(value: Value): Phase
  is(value: Value): Condition
  get(world: World): Value | undefined
  /** Runs the exit systems, switches, and runs the enter systems, all as one deferred command. */
  set(world: World, value: Value): void
}

/** Makes a load refuse a mode that the state no longer has. */
function allowing(current: RecordTrait, values: readonly string[]): RecordTrait {
  current.definition.fields[0].allowed = [null, ...values]
  return current
}

export function state<const Value extends string>(
  name: string,
  values: readonly Value[],
): State<Value> {
  const Current = allowing(
    trait(name, { value: null as string | null }),
    values,
  ) as State<Value>['trait']
  const phases = new Map(
    values.map((value) => [
      value,
      ['enter', 'exit'].map(
        (edge): Phase => ({ name: `${edge} ${name}.${value}`, state: Current }),
      ),
    ]),
  )
  const phasesOf = (value: Value): Phase[] => {
    const found = phases.get(value)
    if (!found) throw new Error(`${name} has no value "${value}"`)
    return found
  }
  const get = (world: World): Value | undefined => (world.get(Current)?.value ?? undefined) as Value
  // An enter or exit system may ask for another switch, which waits for the one under way.
  const queues = new WeakMap<World, Value[]>()
  const switchThrough = (world: World, queue: Value[]): void => {
    queues.set(world, queue)
    try {
      for (const value of queue) {
        const before = get(world)
        if (before === value) continue
        if (before !== undefined) runPhase(world, phasesOf(before)[1], 0)
        world.add(Current({ value } as never))
        runPhase(world, phasesOf(value)[0], 0)
      }
    } finally {
      queues.delete(world)
    }
  }
  return {
    trait: Current,
    enter: (value) => phasesOf(value)[0],
    exit: (value) => phasesOf(value)[1],
    is: (value) => phasesOf(value) && ((world) => get(world) === value),
    get,
    set(world, value) {
      phasesOf(value)
      world.defer(() => {
        const waiting = queues.get(world)
        if (waiting) waiting.push(value)
        else switchThrough(world, [value])
      })
    },
  }
}
