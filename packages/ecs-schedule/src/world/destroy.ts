import { type Edges, type End, SOURCE, TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import type { Core } from './core.ts'
import type { Entity } from './entity.ts'
import { deliver, pendingRemoval, REMOVE } from './observers.ts'
import { announce, erasePair, eraseTrait, removePair } from './remove.ts'
import { enter, leave, requireNoPass } from './scope.ts'

function erasePairs(relations: readonly Store[], id: number): void {
  for (let index = 0; index < relations.length; index++) {
    const store = relations[index]
    if (store.count === 0) continue
    const edges = store.edges as Edges
    for (let edge = edges.any(id); edge !== 0; edge = edges.any(id)) erasePair(store, edge)
  }
}

/** Takes everything from an entity and frees its id, telling no observer. */
export function wipe(entity: Entity): void {
  const { core, slot } = entity
  const { alive, stores } = core
  if (core.relations.length > 0) erasePairs(core.relations, slot)
  // The first store is `alive`, which goes last: React may read the world between these steps.
  for (let index = 1; index < stores.length; index++) {
    if (stores[index].has(slot)) eraseTrait(stores[index], slot)
  }
  entity.slot = ~slot
  core.handles[slot] = undefined
  core.generation++
  if (alive.bits[slot >> 5] === -1) core.markFree(slot)
  alive.move(slot, -1)
}

/** The next entity that has to go along with this one. */
function nextDependent(core: Core, entity: Entity): Entity | undefined {
  for (const store of core.relations) {
    const dependent = store.definition.relation?.autoDestroy
    if (dependent === undefined) continue
    const edges = store.edges as Edges
    const end: End = dependent === 'source' ? TARGET : SOURCE
    const first = edges.first(entity.slot, end)
    for (let edge = first; edge !== 0; edge = edges.next(edge, end, first)) {
      const other = core.handles[edges.across(edge, end)] as Entity
      if (other.dying) continue
      // A pair that is already on its way out binds no longer.
      if (
        !(end === SOURCE
          ? pendingRemoval(store, entity, other)
          : pendingRemoval(store, other, entity))
      ) {
        return other
      }
    }
  }
  return undefined
}

function removeNextPair(store: Store, entity: Entity): boolean {
  const edges = store.edges as Edges
  const edge = edges.any(entity.slot)
  if (edge === 0) return false
  const { handles } = store.core
  removePair(
    store,
    handles[edges.across(edge, TARGET)] as Entity,
    handles[edges.across(edge, SOURCE)] as Entity,
  )
  return true
}

/**
 * Tells observers of one more thing that a dying entity loses, and returns false when there is
 * none left. Traits come first and stay readable to the end; then the pairs go, one at a time.
 */
function tellNext(core: Core, entity: Entity): boolean {
  for (const notice of core.notices) {
    if (notice.subject === entity && notice.told < notice.observers.length) {
      deliver(core, notice)
      return true
    }
  }
  for (const store of core.watched) {
    if (store.tellsOfRemoval && store.has(entity.slot) && !pendingRemoval(store, entity)) {
      announce(store, entity)
      return true
    }
  }
  for (const store of core.watched) {
    if (store.edges !== undefined && removeNextPair(store, entity)) return true
  }
  return false
}

/** Drops the notices of a wiped entity, which would otherwise pile up through a long cascade. */
function closeNotices(core: Core, entity: Entity, mark: number): void {
  const { notices } = core
  for (const notice of notices) {
    if (notice.subject === entity && notice.change === REMOVE) notice.closed = true
  }
  while (notices.length > mark && notices[notices.length - 1].closed) notices.pop()
}

/** Dependents go first. Every step looks at the world afresh, since observers may change it. */
function cascade(core: Core, first: Entity): void {
  const mark = enter(core)
  const dying = [first]
  first.dying = true
  while (dying.length > 0) {
    const entity = dying[dying.length - 1]
    const dependent = nextDependent(core, entity)
    if (dependent !== undefined) {
      dependent.dying = true
      dying.push(dependent)
    } else if (core.watched.length === 0 || !tellNext(core, entity)) {
      wipe(entity)
      entity.dying = false
      dying.pop()
      closeNotices(core, entity, mark)
    }
  }
  leave(core, mark)
}

export function destroy(entity: Entity): void {
  const { core, slot } = entity
  if (slot === 0) throw new Error("Can't destroy the entity that holds the world traits")
  if (slot < 0 || entity.dying) return
  requireNoPass(core)
  if (core.relations.length + core.watched.length === 0 && core.views === undefined) wipe(entity)
  else cascade(core, entity)
}
