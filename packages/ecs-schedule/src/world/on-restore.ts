import type { Core } from './core.ts'

/** Calls back after each restore, reset, load and delta. Returns the way to stop. */
export function onRestore(core: Core, callback: () => void): () => void {
  core.restoreCallbacks = [...core.restoreCallbacks, callback]
  return () => {
    core.restoreCallbacks = core.restoreCallbacks.filter((other) => other !== callback)
  }
}
