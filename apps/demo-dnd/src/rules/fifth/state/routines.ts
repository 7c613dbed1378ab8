import type { Test } from '../vocabulary/test.ts'

/** A routine with its abilities as numbers: one list of choices for each use. */
export interface Slots {
  readonly slots: readonly (readonly number[])[]
  readonly when: readonly Test[] | undefined
}

export interface Transition {
  readonly power: number
  readonly to: number
  /** What must hold, where every routine that allows it asks for something. */
  readonly when: readonly Test[] | undefined
}

/** Past this many states, a routine simply ends early. No published creature comes near it. */
const MOST_STATES = 2000

/** Whether each use can have a slot of its own, by augmenting paths. */
function fits(used: readonly number[], slots: Slots['slots']): boolean {
  const holders = slots.map(() => -1)
  const seat = (power: number, tried: Set<number>): boolean =>
    slots.some((options, slot) => {
      if (tried.has(slot) || !options.includes(power)) return false
      tried.add(slot)
      const holder = holders[slot] ?? -1
      if (holder >= 0 && !seat(holder, tried)) return false
      holders[slot] = power
      return true
    })
  return used.every((power) => seat(power, new Set()))
}

/**
 * Turns routines into a state machine, so that nobody has to name a routine before starting it.
 * A state is the set of uses so far, and lists what may come next. State 0 is the start.
 */
export function routineStates(routines: readonly Slots[]): Transition[][] {
  const powers = [...new Set(routines.flatMap(({ slots }) => slots.flat()))]
  const states: number[][] = [[]]
  const numbers = new Map<string, number>()
  const transitions: Transition[][] = []
  for (const used of states) {
    const next: Transition[] = []
    for (const power of states.length < MOST_STATES ? powers : []) {
      const longer = [...used, power].sort((one, other) => one - other)
      const allowing = routines.filter(({ slots }) => fits(longer, slots))
      if (allowing.length === 0) continue
      const key = longer.join()
      const to = numbers.get(key) ?? states.push(longer) - 1
      numbers.set(key, to)
      next.push({
        power,
        to,
        when: allowing.every(({ when }) => when) ? allowing[0]?.when : undefined,
      })
    }
    transitions.push(next)
  }
  return transitions
}
