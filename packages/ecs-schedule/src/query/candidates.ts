import type { Term } from '../define/terms.ts'
import { SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import { findRow, neighbours } from '../world/access.ts'
import { Entity } from '../world/entity.ts'
import { pendingRemoval } from '../world/observers.ts'
import { meets } from './match.ts'

/** A source with fewer targets is searched afresh each time. */
const MANY = 8

/**
 * Answers a filter on targets for an observed query, without going through all of a source's
 * targets on each change. It remembers the targets that failed, until they change again.
 */
export class Candidates {
  private readonly store: Store
  private readonly terms: readonly Term[]
  /** For each source, the targets that may meet the terms, and the length at which to start over. */
  private lists = new WeakMap<Entity, { targets: Entity[]; limit: number }>()

  constructor(store: Store, terms: readonly Term[]) {
    this.store = store
    this.terms = terms
  }

  /** Call this when a pair is added, or anything changes that the target is judged by. */
  add(source: Entity, target: Entity): void {
    const list = this.lists.get(source)
    if (list && list.targets.push(target) > list.limit) this.lists.delete(source)
  }

  clear(): void {
    this.lists = new WeakMap()
  }

  holdsFor(source: Entity): boolean {
    let targets = this.lists.get(source)?.targets
    if (targets === undefined) {
      targets = neighbours(this.store, source, SOURCE)
      if (targets.length >= MANY) this.lists.set(source, { targets, limit: 2 * targets.length })
    }
    for (; targets.length > 0; targets.pop()) {
      if (this.passes(source, targets[targets.length - 1])) return true
    }
    // The changes that are still on their way to observers have not been through `add`.
    return source.core.notices.some(
      ({ subject, target }) => this.passes(source, subject) || this.passes(source, target),
    )
  }

  private passes(source: Entity, target: unknown): boolean {
    return (
      target instanceof Entity &&
      findRow(this.store, source, target) >= 0 &&
      !pendingRemoval(this.store, source, target) &&
      meets(target, this.terms, true)
    )
  }
}
