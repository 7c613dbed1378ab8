import type { Core } from '../world/core.ts'
import type { SavedEntry } from './read-store.ts'

/** The entries of each trait and relation in a save, by name. */
export type SavedTraits = Record<string, SavedEntry[]>

/** Edits a save of an earlier version, `from`, until it fits the definitions. */
export type Migrate = (traits: SavedTraits, from: number) => void

/** Returns the names of the traits that the migration looked at or made. */
export function runMigration(
  core: Core,
  traits: SavedTraits,
  from: number,
  migrate: Migrate,
): Set<unknown> {
  const names = new Set<unknown>()
  const watched = new Proxy(traits, {
    get: (target, name) => names.add(name) && Reflect.get(target, name),
    set: (target, name, entries) => names.add(name) && Reflect.set(target, name, entries),
  })
  // As in a bulk pass, the world itself may not be changed.
  core.passes++
  try {
    const result: unknown = migrate(watched, from)
    if (result instanceof Promise) throw new TypeError('A migration must be synchronous')
  } finally {
    core.passes--
  }
  return names
}
