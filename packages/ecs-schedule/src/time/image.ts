import type { Bits } from '../storage/bits.ts'
import type { Edges } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'

/** The contents of a store at one moment. Nothing writes to an image. */
export interface StoreImage {
  readonly bits: Bits
  readonly count: number
  readonly size: number
  readonly columns: readonly unknown[][]
  readonly pages: Int32Array | undefined
  readonly edges: Edges | undefined
}

export function saveStore(store: Store): StoreImage {
  const { core, edges, pages, table } = store
  const size = pages || edges ? table.size : Math.min(table.size, core.handles.length)
  store.image ??= {
    bits: store.bits.slice(),
    count: store.count,
    size,
    columns: table.columns.map((column) => column.save(size)),
    pages: pages?.slice(),
    edges: edges?.clone(),
  }
  store.quiet = false
  return store.image
}

function loadBits(bits: Bits, saved: Bits): boolean {
  let changed = false
  for (let index = 0; index < bits.length; index++) {
    const word = index < saved.length ? saved[index] : 0
    if (bits[index] === word) continue
    bits[index] = word
    changed = true
  }
  return changed
}

export function loadStore(store: Store, image: StoreImage): void {
  if (store.image === image) return
  const { columns } = store.table
  // Queries keep their results through a restore that leaves their traits where they were.
  if (loadBits(store.bits, image.bits) || image.edges) store.version = store.core.clock
  store.count = image.count
  store.table.size = image.size
  for (let index = 0; index < columns.length; index++) columns[index].load(image.columns[index])
  if (image.count === 0) store.edges?.clear()
  else store.edges = image.edges?.clone()
  store.pages = image.pages
  // Widening copies the pages.
  if (image.pages) store.widen()
  if (store.pinned) store.pin()
  store.image = image
  store.quiet = false
}

export function clearStore(store: Store): void {
  if (store.count === 0) return
  store.bits.fill(0)
  store.count = 0
  store.version = store.core.clock
  store.edges?.clear()
  store.image = undefined
  for (const column of store.table.columns) column.clear(false)
}
