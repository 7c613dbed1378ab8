import type { Phase, System, SystemSet } from './parts.ts'
import { MinQueue } from './queue.ts'

/** A system in its place. */
export interface Step {
  readonly system: System
  /** Its sets, each after the sets that hold it, and then the system itself. */
  readonly chain: readonly SystemSet[]
  /** Those of `chain` that have a condition, if any do. */
  readonly gates: readonly SystemSet[] | undefined
  readonly run: System['run']
  /** The systems of its phase that have to run before it. */
  readonly waitsFor: Set<Step>
}

function chainOf(member: SystemSet): SystemSet[] {
  return [...new Set([member.set ?? []].flat().flatMap(chainOf)), member]
}

export function requireUnique(kind: string, named: Iterable<{ readonly name: string }>): void {
  const names = new Set<string>()
  for (const { name } of named) {
    if (names.has(name)) throw new Error(`Two ${kind} are named "${name}"`)
    names.add(name)
  }
}

/** Turns each `before` and `after` into the pairs of systems that it orders. */
function constrain(steps: readonly Step[], phases: readonly Phase[]): void {
  const members = new Map<string, Step[]>()
  for (const step of steps) {
    for (const { name } of step.chain) if (!members.get(name)?.push(step)) members.set(name, [step])
  }
  const order = (first: Step, second: Step): void => {
    const [early, late] = [first.system, second.system]
    if (early.phase === late.phase) {
      second.waitsFor.add(first)
    } else if (early.phase.state || late.phase.state) {
      throw new Error(
        `"${early.name}" and "${late.name}" can't be ordered: a state's phases have no fixed place`,
      )
    } else if (phases.indexOf(early.phase) > phases.indexOf(late.phase)) {
      throw new Error(
        `"${early.name}" can't run before "${late.name}": phase ${early.phase.name} comes after ${late.phase.name}`,
      )
    }
  }
  for (const step of steps) {
    for (const { name: owner, before = [], after = [] } of step.chain) {
      const named = (name: string): Step[] => {
        const found = members.get(name)
        if (!found)
          throw new Error(`"${owner}" is ordered against "${name}", which is no system or set`)
        return found
      }
      for (const other of before.flatMap(named)) order(step, other)
      for (const other of after.flatMap(named)) order(other, step)
    }
  }
}

function cycleAmong(stuck: ReadonlySet<Step>): Error {
  const visited = new Set<Step>()
  let [step] = stuck
  while (!visited.has(step)) {
    visited.add(step)
    step = [...step.waitsFor].find((other) => stuck.has(other)) as Step
  }
  const path = [...visited].reverse()
  const cycle = [step, ...path.slice(0, path.indexOf(step) + 1)]
  return new Error(`Systems form a cycle: ${cycle.map(({ system }) => system.name).join(' → ')}`)
}

/** Of the systems that are free to run, the one listed first always goes next. */
function sort(steps: readonly Step[]): Step[] {
  const waiting = steps.map(({ waitsFor }) => waitsFor.size)
  const waiters = new Map(steps.map((step): [Step, number[]] => [step, []]))
  const free = new MinQueue()
  for (const [index, { waitsFor }] of steps.entries()) {
    for (const earlier of waitsFor) waiters.get(earlier)?.push(index)
    if (waitsFor.size === 0) free.push(index)
  }
  const sorted: Step[] = []
  for (let next = free.pop(); next !== undefined; next = free.pop()) {
    sorted.push(steps[next])
    for (const index of waiters.get(steps[next]) ?? []) if (--waiting[index] === 0) free.push(index)
  }
  if (sorted.length < steps.length)
    throw cycleAmong(new Set(steps.filter((_, index) => waiting[index] > 0)))
  return sorted
}

export function orderSystems(
  phases: readonly Phase[],
  systems: readonly System[],
): Map<Phase, Step[]> {
  const steps = systems.map((system): Step => {
    if (!system.phase?.state && !phases.includes(system.phase)) {
      throw new Error(
        `"${system.name}" is in phase ${system.phase?.name}, which the schedule lacks`,
      )
    }
    const chain = chainOf(system)
    const gates = chain.filter(({ runIf }) => runIf)
    return {
      system,
      chain,
      gates: gates.length > 0 ? gates : undefined,
      run: system.run,
      waitsFor: new Set(),
    }
  })
  const sets = new Set(steps.flatMap(({ chain }) => chain.slice(0, -1)))
  requireUnique('systems or sets', [...systems, ...sets])
  constrain(steps, phases)
  const used = new Set([...phases, ...systems.map(({ phase }) => phase)])
  return new Map(
    [...used].map((phase) => [phase, sort(steps.filter(({ system }) => system.phase === phase))]),
  )
}
