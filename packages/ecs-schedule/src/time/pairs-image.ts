import type { Column } from '../storage/column.ts'
import { Edges, STRIDE } from '../storage/edges.ts'
import { indexesBelow, NO_PAGES, type Pages, pageAt, updatePages } from '../storage/pages.ts'
import type { Table } from '../storage/table.ts'

/** The pairs of a relation as they lie in its pool, in pages that its other images can share. */
export interface PairsImage {
  readonly links: Pages<readonly number[]>
  readonly heads: Pages<readonly number[]>
  readonly columns: readonly Pages<readonly unknown[]>[]
  readonly firstFree: number
  readonly numbered: number
}

const PAGE = 64

/** Cuts the first `length` cells of an array into pages, keeping each old page that `holds`. */
function paginate<Cell>(
  base: Pages<readonly Cell[]> = NO_PAGES,
  length: number,
  source: {
    holds(start: number, cells: readonly Cell[]): boolean
    slice(start: number, end: number): Cell[]
  },
): Pages<readonly Cell[]> {
  const count = Math.max(Math.ceil(length / PAGE), endOf(base))
  return updatePages(base, indexesBelow(count), (index, old) => {
    const start = index * PAGE
    const end = Math.min(length, start + PAGE)
    if (end <= start) return undefined
    return old?.length === end - start && source.holds(start, old) ? old : source.slice(start, end)
  })
}

function endOf(pages: Pages<unknown>): number {
  return pages.length === 0 ? 0 : (pages.length - 1) * 32 + pages[pages.length - 1].length
}

// Integers have loops of their own: one that also met a column would make V8 store them as doubles.
function saveIntegers(
  integers: readonly number[],
  length: number,
  base: Pages<readonly number[]> | undefined,
): Pages<readonly number[]> {
  return paginate(base, length, {
    slice: (start, end) => integers.slice(start, end),
    holds(start, cells) {
      for (let at = 0; at < cells.length; at++) if (integers[start + at] !== cells[at]) return false
      return true
    },
  })
}

/** Returns how many it wrote. */
function loadIntegers(integers: number[], pages: Pages<readonly number[]>): number {
  let length = 0
  for (const group of pages) {
    for (const cells of group as readonly (readonly number[])[]) {
      for (let at = 0; at < cells.length; at++) integers[length++] = cells[at]
    }
  }
  return length
}

export function savePairs(edges: Edges, table: Table, old: PairsImage | undefined): PairsImage {
  const { firstFree, numbered } = edges
  const links = saveIntegers(edges.links, numbered * STRIDE, old?.links)
  const heads = saveIntegers(edges.heads, edges.heads.length, old?.heads)
  const columns = table.columns.map((column, at) => paginate(old?.columns[at], numbered, column))
  const isSame =
    old?.links === links &&
    old.heads === heads &&
    old.firstFree === firstFree &&
    columns.every((pages, at) => pages === old.columns[at])
  return isSame ? old : { links, heads, columns, firstFree, numbered }
}

function loadEdges(edges: Edges, image: PairsImage | undefined): Edges {
  const { heads } = edges
  loadIntegers(edges.links, image?.links ?? NO_PAGES)
  // The arrays keep their room, since a world that is restored again and again fills it each time.
  for (let at = loadIntegers(heads, image?.heads ?? NO_PAGES); at < heads.length; at++)
    heads[at] = 0
  edges.firstFree = image?.firstFree ?? 0
  edges.numbered = image?.numbered ?? 1
  return edges
}

function loadColumn(column: Column, pages: Pages<readonly unknown[]>): void {
  for (let index = 0, end = endOf(pages); index < end; index++) {
    column.load(index * PAGE, pageAt(pages, index) ?? NO_PAGES)
  }
}

export function loadPairs(edges: Edges, table: Table, image: PairsImage | undefined): void {
  if (table.holdsReferences)
    for (let row = image?.numbered ?? 1; row < edges.numbered; row++) table.release(row)
  loadEdges(edges, image)
  if (image === undefined) return
  table.grow(image.numbered)
  for (const [at, column] of table.columns.entries()) loadColumn(column, image.columns[at])
}

/** A copy of the pool, in which to look pairs up. */
export function edgesIn(image: PairsImage | undefined): Edges {
  return loadEdges(new Edges(), image)
}

/** The value of each field of one pair. */
export function cellsOfPair({ columns }: PairsImage, edge: number): unknown[] {
  return columns.map((pages) => pageAt(pages, Math.floor(edge / PAGE))?.at(edge % PAGE))
}
