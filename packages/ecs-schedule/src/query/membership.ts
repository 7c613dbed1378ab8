import { TARGET } from '../storage/edges.ts'
import { neighbours } from '../world/access.ts'
import type { Entity } from '../world/entity.ts'
import { ADD, observe, REMOVE } from '../world/observers.ts'
import { onRewind } from '../world/rewind.ts'
import { holds } from './match.ts'
import type { Matches } from './matches.ts'

/** Calls back as each entity begins (`entering`) or stops matching. Returns the way to stop. */
export function observeMembership(
  matches: Matches,
  entering: boolean,
  callback: (entity: Entity) => void,
): () => void {
  const { core, filter } = matches
  const belongs = (entity: Entity): boolean =>
    entity.slot > 0 && !entity.dying && filter.terms.every((term) => holds(entity, term, true))
  const currentMembers = (): Set<Entity> => new Set(matches.entities().filter(belongs))
  let members: Set<Entity> | undefined = currentMembers()

  const check = (entity: Entity, _target: unknown, hopsLeft = filter.hops.length): void => {
    if (members === undefined) return
    const belongsNow = belongs(entity)
    if (belongsNow !== members.has(entity)) {
      if (belongsNow) members.add(entity)
      else members.delete(entity)
      try {
        if (belongsNow === entering) callback(entity)
      } catch (error) {
        core.errors.push(error)
      }
    }
    if (hopsLeft === 0) return
    for (const store of filter.hops) {
      for (const source of neighbours(store, entity, TARGET)) check(source, entity, hopsLeft - 1)
    }
  }

  const stops = [...new Set([core.alive, ...filter.inputs])].map((store) =>
    observe(store, { hears: ADD | REMOVE, target: undefined, callback: check }),
  )
  stops.push(
    onRewind(core, () => {
      members = currentMembers()
    }),
  )
  return () => {
    members = undefined
    for (const stop of stops) stop()
  }
}
