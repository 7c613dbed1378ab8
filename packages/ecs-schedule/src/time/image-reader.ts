import { idsInWord } from '../storage/bits.ts'
import { type Edges, SOURCE, TARGET } from '../storage/edges.ts'
import { differingPages, pageAt, pageIndexes } from '../storage/pages.ts'
import { sameList } from '../storage/values.ts'
import type { StoreImage } from './image.ts'
import { cellsOfPair, edgesIn } from './pairs-image.ts'

/** One entity's trait, or one of its pairs. */
export interface Entry {
  readonly id: number
  readonly target: number | undefined
  /** The value of each field. */
  readonly cells: readonly unknown[]
}

/** Reads an image by entity, whatever rows its data happened to be in. */
export class ImageReader {
  readonly image: StoreImage
  private readonly edges: Edges | undefined

  constructor(image: StoreImage) {
    this.image = image
    this.edges = image.pairs && edgesIn(image.pairs)
  }

  ids(): number[] {
    const { pages } = this.image
    return pageIndexes(pages).flatMap((index) => idsInWord(this.wordAt(index), index))
  }

  private wordAt(index: number): number {
    return pageAt(this.image.pages, index)?.word ?? 0
  }

  has(id: number): boolean {
    return (this.wordAt(id >> 5) & (1 << id)) !== 0
  }

  /** None if the entity lacks the trait. For a relation, one for each of its pairs, in order. */
  entriesOf(id: number): Entry[] {
    const { edges, image } = this
    const { pairs } = image
    if (edges && pairs) {
      return edges.pairsOf(id, SOURCE).map((edge) => ({
        id,
        target: edges.across(edge, SOURCE),
        cells: cellsOfPair(pairs, edge),
      }))
    }
    const columns = this.has(id) && pageAt(image.pages, id >> 5)?.cells
    return columns
      ? [{ id, target: undefined, cells: columns.map((cells) => cells.at(id & 31)) }]
      : []
  }

  sourcesOf(target: number): number[] {
    return this.edges?.idsAcross(target, TARGET) ?? []
  }

  /** Every id that some pair points at, ascending. */
  targets(): number[] {
    const found: number[] = []
    for (let id = 0; 2 * id < (this.edges?.heads.length ?? 0); id++) {
      if (this.edges?.first(id, TARGET)) found.push(id)
    }
    return found
  }

  /** The ids whose entries differ between this and another image of the same store, ascending. */
  differences(other: ImageReader): number[] {
    const [mine, theirs] = [this.image, other.image]
    // A pair's data can change while every page stays the same.
    const indexes =
      mine.pairs === theirs.pairs
        ? differingPages(mine.pages, theirs.pages)
        : [...new Set([...pageIndexes(mine.pages), ...pageIndexes(theirs.pages)])].sort(ascending)
    return indexes.flatMap((index) =>
      idsInWord(this.wordAt(index) | other.wordAt(index), index).filter(
        (id) => this.has(id) !== other.has(id) || !this.sameEntries(other, id),
      ),
    )
  }

  private sameEntries(other: ImageReader, id: number): boolean {
    if (this.edges === undefined) {
      const theirs = pageAt(other.image.pages, id >> 5)?.cells ?? []
      const mine = pageAt(this.image.pages, id >> 5)?.cells ?? []
      return mine.every(
        (cells, at) => cells === theirs[at] || Object.is(cells.at(id & 31), theirs[at].at(id & 31)),
      )
    }
    const [mine, theirs] = [this.entriesOf(id), other.entriesOf(id)]
    return (
      mine.length === theirs.length &&
      mine.every(
        ({ target, cells }, at) =>
          target === theirs[at].target && sameList(cells, theirs[at].cells),
      )
    )
  }
}

export function ascending(one: number, other: number): number {
  return one - other
}
