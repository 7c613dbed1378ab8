import { Group, type Term } from '../define/terms.ts'
import { TARGET } from '../storage/edges.ts'
import { neighbours } from '../world/access.ts'
import { Entity } from '../world/entity.ts'
import { ADD, observe, REMOVE } from '../world/observers.ts'
import { onRestore } from '../world/on-restore.ts'
import { Candidates } from './candidates.ts'
import { holds } from './match.ts'
import type { Matches } from './matches.ts'

function hasTargetFilter(term: Term): boolean {
  return term instanceof Group ? term.terms.some(hasTargetFilter) : Array.isArray(term.target)
}

/** Calls back as each entity begins (`entering`) or stops matching. Returns a function that unsubscribes. */
export function observeMembership(
  matches: Matches,
  entering: boolean,
  callback: (entity: Entity) => void,
): () => void {
  const { core, filter } = matches
  const candidates: Candidates[] = []
  const testOf = (term: Term): ((entity: Entity) => boolean) => {
    if (term instanceof Group) {
      const inner = term.terms.map(testOf)
      return (entity) => inner.some((test) => test(entity)) !== term.negated
    }
    if (!Array.isArray(term.target) || term.target.some(hasTargetFilter)) {
      return (entity) => holds(entity, term, true)
    }
    const targets = new Candidates(core.storeOf(term), term.target)
    candidates.push(targets)
    return (entity) => targets.holdsFor(entity)
  }
  const tests = filter.terms.map(testOf)
  const belongs = (entity: Entity): boolean =>
    entity.slot > 0 && !entity.dying && tests.every((test) => test(entity))
  const currentMembers = (): Set<Entity> => new Set(matches.byId().filter(belongs))
  let members: Set<Entity> | undefined = currentMembers()

  const check = (
    entity: Entity,
    target?: Entity,
    depthLeft = filter.targetRelations.length,
  ): void => {
    if (members === undefined) return
    if (target) for (const each of candidates) each.add(entity, target)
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
    if (depthLeft === 0) return
    for (const store of filter.targetRelations) {
      for (const source of neighbours(store, entity, TARGET)) check(source, entity, depthLeft - 1)
    }
  }

  // Only a query that an entity with nothing can match has to hear of every spawn and destroy.
  const emptyEntity = new Entity(core, -1)
  const watched = new Set(filter.inputs)
  watched.delete(core.alive)
  const stops = [
    ...(filter.terms.every((term) => holds(emptyEntity, term, false)) ? [core.alive] : []),
    ...watched,
  ].map((store) => observe(store, ADD | REMOVE, undefined, check))
  stops.push(
    onRestore(core, () => {
      for (const each of candidates) each.clear()
      members = currentMembers()
    }),
  )
  return () => {
    members = undefined
    for (const stop of stops) stop()
  }
}
