import { SOURCE, TARGET } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'
import { erasePair } from '../world/remove.ts'
import type { StoreImage } from './image.ts'
import { ImageReader } from './image-reader.ts'
import { eraseEntries, insertEntry } from './quiet-writes.ts'

/**
 * Loads from the image only what concerns the entities that a restore has killed or revived, whose
 * ids are `replaced`. The others keep what they have.
 */
export function loadForReplaced(
  store: Store,
  image: StoreImage,
  replaced: readonly number[],
): void {
  if (replaced.length === 0) return
  const { core, edges, table, definition } = store
  for (const id of replaced) {
    eraseEntries(store, id)
    for (const edge of edges?.pairsOf(id, TARGET) ?? []) erasePair(store, edge)
  }
  const contents = new ImageReader(image)
  const isReplaced = new Set(replaced)
  const returned = new Map<number, Set<number>>()
  const sources = replaced.flatMap((id) => [...contents.sourcesOf(id), id])
  for (const { id, target, cells } of [...new Set(sources)].flatMap((id) =>
    contents.entriesOf(id),
  )) {
    if (!isReplaced.has(id) && !isReplaced.has(target ?? id)) continue
    if (definition.relation?.exclusive && edges?.first(id, SOURCE)) continue
    const other = target === undefined ? undefined : core.handles[target]
    insertEntry(store, core.handles[id] as Entity, other, (row) => {
      for (const [at, column] of table.columns.entries()) column.put(row, cells[at])
    })
    if (target !== undefined)
      returned.set(target, (returned.get(target) ?? new Set<number>()).add(id))
  }
  // The pairs that came back follow those that stayed, in the order that they had.
  for (const [target, ids] of returned) {
    for (const id of contents.sourcesOf(target)) {
      if (ids.has(id)) edges?.moveToBack(id, target)
    }
  }
}
