import type { Test } from '../schema/test.ts'
import type { Power } from './power.ts'

/** One way to take the Attack action: for each use in it, the powers to choose from. */
export interface Slots {
  readonly slots: readonly (readonly Power[])[]
  readonly when: readonly Test[] | undefined
}

/** The uses so far of a Multiattack, in any order, and what may come next. */
export interface MultiattackState {
  readonly id: string
  readonly next: readonly Transition[]
}

export interface Transition {
  readonly power: Power
  readonly to: MultiattackState
  /** What must hold, where every way that allows it asks for something. */
  readonly when: readonly Test[] | undefined
}

/** Past this many states, a Multiattack simply ends early. No published creature comes near it. */
const MOST_STATES = 2000

/** Whether each use can have a slot of its own, by augmenting paths. */
function fits(used: readonly Power[], slots: Slots['slots']): boolean {
  const holders: (Power | undefined)[] = []
  const assign = (power: Power, tried: Set<number>): boolean =>
    slots.some((options, slot) => {
      if (tried.has(slot) || !options.includes(power)) return false
      tried.add(slot)
      const holder = holders[slot]
      if (holder && !assign(holder, tried)) return false
      holders[slot] = power
      return true
    })
  return used.every((power) => assign(power, new Set()))
}

/** A state machine, so that nobody has to say which way it attacks before it starts. The start is first. */
export function multiattackStates(ways: readonly Slots[]): MultiattackState[] {
  const powers = [...new Set(ways.flatMap(({ slots }) => slots.flat()))]
  const states = new Map([['', { id: '', used: [] as Power[], next: [] as Transition[] }]])
  for (const { used, next } of states.values()) {
    for (const power of states.size < MOST_STATES ? powers : []) {
      const longer = [...used, power]
      const allowing = ways.filter(({ slots }) => fits(longer, slots))
      if (allowing.length === 0) continue
      const id = longer
        .map((one) => one.id)
        .sort()
        .join(' + ')
      const to = states.get(id) ?? { id, used: longer, next: [] }
      states.set(id, to)
      next.push({
        power,
        to,
        when: allowing.every(({ when }) => when) ? allowing[0]?.when : undefined,
      })
    }
  }
  return [...states.values()]
}
