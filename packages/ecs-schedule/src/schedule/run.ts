import { settle } from '../world/scope.ts'
import type { World } from '../world/world.ts'
import type { Step } from './order.ts'
import type { Phase, SystemSet } from './parts.ts'
import type { Schedule } from './schedule.ts'

/** What became of one system in one run of its phase. */
export interface TraceEntry {
  readonly phase: string
  readonly system: string
  /** The set, or the system itself, whose condition was false. Undefined if the system ran. */
  readonly skippedBy: string | undefined
  readonly milliseconds: number
}

export type Tracer = (entry: TraceEntry) => void

/** What each condition said, the one time that it was asked in this run of the phase. */
type Verdicts = Map<SystemSet, boolean>

/** Rounding must not cost a step: three times 0.1 is three steps of 0.1. */
const TOLERANCE = 1e-9

function closedGate(
  world: World,
  gates: readonly SystemSet[],
  verdicts: Verdicts,
): SystemSet | undefined {
  for (const gate of gates) {
    if (!verdicts.has(gate)) verdicts.set(gate, !!gate.runIf?.(world))
    if (!verdicts.get(gate)) return gate
  }
  return undefined
}

/** Returns the set or system whose condition kept the last of the steps from running. */
function runSteps(
  world: World,
  steps: readonly Step[],
  dt: number,
  known?: Verdicts,
): SystemSet | undefined {
  const { core } = world
  const { commands } = core
  // Commands from before this run wait for the system or command that is running it.
  const earlier = commands.length
  let verdicts = known
  let closed: SystemSet | undefined
  let index = 0
  core.running++
  try {
    for (; index < steps.length; index++) {
      const step = steps[index]
      if (step.gates !== undefined) {
        verdicts ??= new Map()
        closed = closedGate(world, step.gates, verdicts)
      }
      if (step.gates === undefined || closed === undefined) step.run(world, dt)
      if (commands.length > earlier && core.depth === 0) settle(core, earlier)
    }
    return closed
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : cause
    const error = new Error(`System "${steps[index].system.name}" failed: ${message}`, { cause })
    if (core.depth === 0) {
      core.errors.unshift(error)
      settle(core, earlier)
    }
    throw error
  } finally {
    core.running--
  }
}

function traceStep(world: World, step: Step, dt: number, verdicts: Verdicts): TraceEntry {
  const start = performance.now()
  const skippedBy = runSteps(world, [step], dt, verdicts)?.name
  const { name, phase } = step.system
  const entry = {
    phase: phase.name,
    system: name,
    skippedBy,
    milliseconds: performance.now() - start,
  }
  for (const tracer of world.core.tracers) tracer(entry)
  return entry
}

function stepsOf(world: World, phase: Phase): readonly Step[] {
  return world.schedule?.steps.get(phase) ?? []
}

export function runPhase(world: World, phase: Phase, dt: number): void {
  if (world.core.tracers.length === 0) runSteps(world, stepsOf(world, phase), dt)
  else Array.from(tracePhase(world, phase, dt))
}

function* tracePhase(world: World, phase: Phase, dt: number): Generator<TraceEntry, void> {
  const verdicts: Verdicts = new Map()
  for (const step of stepsOf(world, phase)) yield traceStep(world, step, dt, verdicts)
}

/** Moves a fixed phase's clock, and returns how many steps are then due. */
function passTime(world: World, { step, clock }: Phase, time: number): number {
  if (step === undefined || clock === undefined) return 1
  const unspent = Math.max(0, (world.get(clock)?.unspent ?? 0) + time)
  world.add(clock({ unspent }))
  return Math.floor(unspent / step + TOLERANCE)
}

/** The `dt` of a phase's next run. Steps are spent one by one, so that an error loses no others. */
function spendStep(world: World, phase: Phase, dt: number): number {
  if (phase.step === undefined) return dt
  passTime(world, phase, -phase.step)
  return phase.step
}

/** Checks the arguments, and returns the place of the first phase. */
function firstOf({ schedule }: World, from: Phase, to: Phase, dt: number): number {
  if (schedule === undefined) throw new Error('This world was created without a schedule')
  if (!(dt >= 0 && dt < Infinity)) throw new RangeError(`dt must be 0 or more, not ${dt}`)
  const first = schedule.phases.indexOf(from)
  const last = from === to ? first : schedule.phases.indexOf(to)
  if (first < 0 || last < 0)
    throw new Error(`The schedule lacks phase ${(first < 0 ? from : to).name}`)
  if (first > last) throw new Error(`Phase ${from.name} comes after ${to.name}`)
  return first
}

/** Runs the phases from `from` to `to`, both included, and returns when they are done. */
export function runPhases(world: World, from: Phase, to: Phase, dt: number): void {
  for (let at = firstOf(world, from, to, dt), phase: Phase | undefined; phase !== to; at++) {
    phase = (world.schedule as Schedule).phases[at]
    for (let runs = passTime(world, phase, dt); runs > 0; runs--) {
      runPhase(world, phase, spendStep(world, phase, dt))
    }
  }
}

/** The same run as `runPhases`, one system for each `next()`. */
export function* stepPhases(
  world: World,
  from: Phase,
  to: Phase,
  dt: number,
): Generator<TraceEntry, void> {
  for (let at = firstOf(world, from, to, dt), phase: Phase | undefined; phase !== to; at++) {
    phase = (world.schedule as Schedule).phases[at]
    for (let runs = passTime(world, phase, dt); runs > 0; runs--) {
      yield* tracePhase(world, phase, spendStep(world, phase, dt))
    }
  }
}

/** How far a fixed phase is into its next step, from 0 to 1: the weight for interpolating. */
export function stepProgress(world: World, phase: Phase): number {
  const { name, step, clock } = phase
  if (step === undefined || clock === undefined) throw new Error(`Phase ${name} has no step`)
  return (world.get(clock)?.unspent ?? 0) / step
}

/** Calls back after each system has run or been skipped. Returns the way to stop. */
export function onTrace(world: World, tracer: Tracer): () => void {
  const { core } = world
  core.tracers = [...core.tracers, tracer]
  return () => {
    core.tracers = core.tracers.filter((other) => other !== tracer)
  }
}
