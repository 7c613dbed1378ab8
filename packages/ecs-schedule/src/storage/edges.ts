/** The end of a pair that an entity is at. Each end keeps a ring of its pairs, oldest first. */
export type End = typeof SOURCE | typeof TARGET
export const SOURCE = 0
export const TARGET = 1

// A pair takes six slots of `links`: its entity, next pair and previous pair, at each end.
export const STRIDE = 6
const NEXT = 2
const PREVIOUS = 4

/** The pairs of one relation, as entity ids. A pair's number is its row of data; 0 is no pair. */
export class Edges {
  readonly links: number[]
  /** The oldest pair of entity `id` at `end` is at `2 * id + end`. */
  readonly heads: number[]
  firstFree: number
  /** How many numbers have been given out, counting 0. `links` may have room for more. */
  numbered: number

  constructor(original?: Edges) {
    this.links = original?.links.slice() ?? [0, 0, 0, 0, 0, 0]
    this.heads = original?.heads.slice() ?? []
    this.firstFree = original?.firstFree ?? 0
    this.numbered = original?.numbered ?? 1
  }

  first(id: number, end: End): number {
    const at = 2 * id + end
    return at < this.heads.length ? this.heads[at] : 0
  }

  /** Some pair that has this entity at either end. */
  any(id: number): number {
    return this.first(id, SOURCE) || this.first(id, TARGET)
  }

  /** The pair after `edge` in the ring that began at `first`, or 0 after the last. */
  next(edge: number, end: End, first: number): number {
    const next = this.links[edge * STRIDE + NEXT + end]
    return next === first ? 0 : next
  }

  /** The id at the far end of a pair, as seen from `end`. */
  across(edge: number, end: End): number {
    return this.links[edge * STRIDE + 1 - end]
  }

  /** The ids at the far ends of the pairs that have `id` at `end`, oldest pair first. */
  idsAcross(id: number, end: End): number[] {
    return this.pairsOf(id, end).map((edge) => this.across(edge, end))
  }

  pairsOf(id: number, end: End): number[] {
    const found: number[] = []
    const first = this.first(id, end)
    for (let edge = first; edge !== 0; edge = this.next(edge, end, first)) found.push(edge)
    return found
  }

  find(source: number, target: number): number {
    const firstOut = this.first(source, SOURCE)
    // Most sources have one pair of a relation, or none.
    if (firstOut === 0 || this.across(firstOut, SOURCE) === target) return firstOut
    return this.search(source, target, firstOut)
  }

  /** Walks both rings at once, so that the shorter one sets the cost. */
  private search(source: number, target: number, firstOut: number): number {
    const firstIn = this.first(target, TARGET)
    let outgoing = firstOut
    let incoming = firstIn
    while (outgoing !== 0 && incoming !== 0) {
      if (this.across(outgoing, SOURCE) === target) return outgoing
      if (this.across(incoming, TARGET) === source) return incoming
      outgoing = this.next(outgoing, SOURCE, firstOut)
      incoming = this.next(incoming, TARGET, firstIn)
    }
    return 0
  }

  /** The number to give the next `link`. */
  vacant(): number {
    const { links } = this
    if (this.firstFree === 0) {
      this.firstFree = this.numbered++
      if (links.length === this.firstFree * STRIDE) links.push(0, 0, 0, 0, 0, 0)
      else links[this.firstFree * STRIDE] = 0
    }
    return this.firstFree
  }

  link(edge: number, source: number, target: number): void {
    const { heads, links } = this
    this.firstFree = links[edge * STRIDE]
    while (heads.length <= 2 * Math.max(source, target)) heads.push(0, 0)
    links[edge * STRIDE + SOURCE] = source
    links[edge * STRIDE + TARGET] = target
    this.append(edge, SOURCE)
    this.append(edge, TARGET)
  }

  unlink(edge: number): void {
    this.cut(edge, SOURCE)
    this.cut(edge, TARGET)
    this.links[edge * STRIDE] = this.firstFree
    this.firstFree = edge
  }

  /** Makes a pair the last among its target's. */
  moveToBack(source: number, target: number): void {
    const edge = this.find(source, target)
    if (edge === 0) return
    this.cut(edge, TARGET)
    this.append(edge, TARGET)
  }

  private append(edge: number, end: End): void {
    const { heads, links } = this
    const at = edge * STRIDE + end
    const head = 2 * links[at] + end
    const first = heads[head]
    if (first === 0) {
      heads[head] = links[at + NEXT] = links[at + PREVIOUS] = edge
      return
    }
    const last = links[first * STRIDE + end + PREVIOUS]
    links[at + NEXT] = first
    links[at + PREVIOUS] = last
    links[last * STRIDE + end + NEXT] = edge
    links[first * STRIDE + end + PREVIOUS] = edge
  }

  private cut(edge: number, end: End): void {
    const { heads, links } = this
    const at = edge * STRIDE + end
    const head = 2 * links[at] + end
    const next = links[at + NEXT]
    if (next === edge) {
      heads[head] = 0
      return
    }
    const previous = links[at + PREVIOUS]
    links[previous * STRIDE + end + NEXT] = next
    links[next * STRIDE + end + PREVIOUS] = previous
    if (heads[head] === edge) heads[head] = next
  }
}
