import type { Core } from './core.ts'

/** Calls back after each restore, reset, load and delta. Returns the way to stop. */
export function onRewind(core: Core, callback: () => void): () => void {
  core.rewinds = [...core.rewinds, callback]
  return () => {
    core.rewinds = core.rewinds.filter((other) => other !== callback)
  }
}
