import type { Core } from './core.ts'
import { deliver } from './observers.ts'

/** Begins a change or a loop. Pass the result to `leave` or, on an error, to `abort`. */
export function enter(core: Core): number {
  core.depth++
  return core.notices.length
}

/**
 * Tells observers what happened since `enter`. When the outermost scope ends, runs the deferred
 * commands and throws what the observers threw, now that the world is whole again.
 */
export function leave(core: Core, mark: number): void {
  const { notices } = core
  for (let index = mark; index < notices.length; index++) deliver(core, notices[index])
  while (notices.length > mark) notices.pop()
  if (--core.depth > 0) return
  if (core.views !== undefined || core.commands.length + core.errors.length > 0) finish(core)
}

function finish(core: Core): void {
  core.views?.flush()
  // A system's commands wait for the system to end.
  settle(core, core.running > 0 ? Number.POSITIVE_INFINITY : 0)
}

/** Leaves a scope that failed. Its error is thrown, along with any from observers and commands. */
export function abort(core: Core, mark: number, error: unknown): never {
  if (core.depth === 1) core.errors.unshift(error)
  leave(core, mark)
  throw error
}

/** Runs the commands from index `from` on, and throws the errors that are waiting. */
export function settle(core: Core, from: number): void {
  const { commands, errors } = core
  const thrown = errors.splice(0)
  core.running++
  // Commands may defer more commands, which take their turn after these.
  while (commands.length > from) {
    for (const command of commands.splice(from)) {
      try {
        command()
      } catch (error) {
        thrown.push(error)
      }
    }
  }
  core.running--
  if (thrown.length > 1) throw new AggregateError(thrown, thrown.join('; '))
  if (thrown.length > 0) throw thrown[0]
}

export function defer(core: Core, command: () => void): void {
  core.commands.push(command)
  if (core.depth + core.running === 0) settle(core, 0)
}

/** Time travel needs a world with nothing half done. */
export function requireIdle(core: Core, action: string): void {
  if (core.depth > 0 || core.commands.length > 0) {
    throw new Error(`Can't ${action} inside a loop or an observer, or with commands deferred`)
  }
}

/** A bulk pass holds bare ids, which must keep their meaning until it ends. */
export function requireNoPass(core: Core): void {
  if (core.passes > 0) {
    throw new Error(
      "Can't spawn, destroy, add or remove inside updateColumns or a migration: use world.defer",
    )
  }
}
