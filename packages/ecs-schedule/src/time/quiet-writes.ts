import { type Edges, SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'
import { erasePair, eraseTrait } from '../world/remove.ts'

// Changes that no observer hears of, and that bring no required trait or cascade with them.

/** Takes away an entity's trait, or the pairs that it is the source of. */
export function eraseEntries(store: Store, id: number): void {
  if (store.edges) for (const edge of store.edges.pairsOf(id, SOURCE)) erasePair(store, edge)
  else if (store.has(id)) eraseTrait(store, id)
}

/** Gives an entity a trait or a pair that it lacks. `fill` writes the data into its row. */
export function insertEntry(
  store: Store,
  { slot }: Entity,
  target: Entity | undefined,
  fill: (row: number) => void,
): void {
  const { table } = store
  if (target === undefined) {
    fill(table.hasColumns ? store.claimRow(slot) : 0)
  } else {
    const edges = store.edges as Edges
    const row = edges.vacant()
    table.grow(row + 1)
    fill(row)
    edges.link(row, slot, target.slot)
  }
  store.move(slot, store.has(slot) ? 0 : 1)
}
