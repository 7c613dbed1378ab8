import { countBits, idsInWord } from '../storage/bits.ts'
import type { Column } from '../storage/column.ts'
import {
  differingPages,
  indexesBelow,
  NO_PAGES,
  type Pages,
  pageAt,
  updatePages,
} from '../storage/pages.ts'
import type { Store } from '../storage/store.ts'
import { sameList } from '../storage/values.ts'
import type { Digest } from './hasher.ts'
import { loadPairs, type PairsImage, savePairs } from './pairs-image.ts'

/** Thirty-two ids of a store, of which at least one has the trait. */
export interface Page {
  /** Which of the ids have it. */
  readonly word: number
  /** For each column, a cell for each id up to the last that has it. A relation has none here. */
  readonly cells: readonly (readonly unknown[])[]
  digest: Digest | undefined
}

/** The contents of a store at one moment. Only its digests are ever written to. */
export interface StoreImage {
  readonly pages: Pages<Page>
  readonly pairs: PairsImage | undefined
  digest: Digest | undefined
}

export const EMPTY_IMAGE: StoreImage = Object.freeze({
  pages: NO_PAGES,
  pairs: undefined,
  digest: undefined,
})

export function isClean({ dirty }: Store): boolean {
  return dirty !== undefined && dirty.length === 0
}

/** The pages in which the store may differ from its image. */
export function dirtyPages({ dirty, core }: Store): number[] {
  return dirty ?? indexesBelow((core.handles.length + 31) >> 5)
}

/** The pages in which the store may differ from another image. Some may be listed twice. */
export function pagesToLoad(store: Store, image: StoreImage): number[] {
  const dirty = dirtyPages(store)
  if (store.dirty === undefined || store.image === image) return dirty
  return dirty.concat(differingPages(store.image.pages, image.pages))
}

/** Records that the store holds just what the image does. */
export function markClean(store: Store, image: StoreImage): StoreImage {
  store.image = image
  store.quiet = false
  // A bulk pass that is under way can go on writing unseen.
  if (store.core.passes > 0) store.dirty = undefined
  else if (store.dirty !== undefined) store.dirty.length = 0
  else store.dirty = []
  return image
}

export function lengthOf(word: number): number {
  return 32 - Math.clz32(word)
}

function saveCells(
  store: Store,
  column: Column,
  index: number,
  old: readonly unknown[] | undefined,
): readonly unknown[] {
  const start = index << 5
  const length = lengthOf(store.bits[index])
  if (store.pages === undefined) {
    return old?.length === length && column.holds(start, old)
      ? old
      : column.slice(start, start + length)
  }
  const rows = indexesBelow(length).map((at) =>
    store.has(start + at) ? store.row(start + at) : -1,
  )
  const cells = column.gather(rows)
  // Copies, since comparing would make V8 box the numbers of the arrays themselves.
  return old && sameList([...old], [...cells]) ? old : cells
}

function savePage(store: Store, index: number, old: Page | undefined): Page | undefined {
  const word = store.bits[index]
  if (word === 0) return undefined
  const columns: readonly Column[] = store.edges ? NO_PAGES : store.table.columns
  let cells: (readonly unknown[])[] | undefined
  for (let at = 0; at < columns.length; at++) {
    const saved = saveCells(store, columns[at], index, old?.cells[at])
    if (saved === old?.cells[at]) continue
    cells ??= old ? old.cells.slice() : new Array(columns.length)
    cells[at] = saved
  }
  if (cells === undefined && old?.word === word) return old
  return { word, cells: cells ?? old?.cells ?? NO_PAGES, digest: undefined }
}

export function saveStore(store: Store): StoreImage {
  const { image } = store
  if (isClean(store)) return image
  if (store.count === 0) return markClean(store, EMPTY_IMAGE)
  const pages = updatePages(image.pages, dirtyPages(store), (index, old) =>
    savePage(store, index, old),
  )
  const pairs = store.edges && savePairs(store.edges, store.table, image.pairs)
  const isSame = pages === image.pages && pairs === image.pairs
  return markClean(store, isSame ? image : { pages, pairs, digest: undefined })
}

/** Returns whether that changed who has the trait. */
export function loadWord(store: Store, index: number, word: number): boolean {
  const before = store.bits[index]
  if (word === before) return false
  store.bits[index] = word
  store.count += countBits(word) - countBits(before)
  // Queries keep their results through a restore that leaves their traits where they were.
  store.version = store.core.clock
  return true
}

function loadRows(store: Store, index: number, page: Page | undefined): void {
  const { table, bits } = store
  const word = page === undefined ? 0 : page.word
  if (table.holdsReferences) {
    for (const id of idsInWord(bits[index] & ~word, index)) table.release(store.row(id))
  }
  if (page === undefined) return
  const start = index << 5
  const last = start + lengthOf(word) - 1
  if (!store.has(last)) store.claimRow(last)
  if (store.pages === undefined) {
    for (let at = 0; at < page.cells.length; at++) table.columns[at].load(start, page.cells[at])
    return
  }
  for (const id of idsInWord(word, index)) {
    const row = store.has(id) ? store.row(id) : store.claimRow(id)
    for (const [at, column] of table.columns.entries())
      column.put(row, page.cells[at].at(id - start))
    // At once, since a later claim may move the rows of those that have the trait.
    loadWord(store, index, bits[index] | (1 << id))
  }
}

export function loadStore(store: Store, image: StoreImage): void {
  if (store.image === image && isClean(store)) return
  const { edges, table } = store
  const indexes = pagesToLoad(store, image)
  for (let at = 0; at < indexes.length; at++) {
    const page = pageAt(image.pages, indexes[at])
    if (edges === undefined && table.hasColumns) loadRows(store, indexes[at], page)
    loadWord(store, indexes[at], page === undefined ? 0 : page.word)
  }
  if (edges !== undefined) {
    loadPairs(edges, table, image.pairs)
    store.version = store.core.clock
  }
  markClean(store, image)
}
