/** A binary heap of squares, lowest rank first. Each entry packs both into one number. */
export class Frontier {
  private readonly entries: number[] = []
  private length = 0

  clear(): void {
    this.length = 0
  }

  get isEmpty(): boolean {
    return this.length === 0
  }

  push(square: number, rank: number): void {
    const { entries } = this
    const entry = rank * 0x10000 + square
    let at = this.length++
    while (at > 0) {
      const parent = (at - 1) >> 1
      const above = entries[parent] ?? 0
      if (above <= entry) break
      entries[at] = above
      at = parent
    }
    entries[at] = entry
  }

  pop(): number {
    const { entries } = this
    const first = entries[0] ?? 0
    const last = entries[--this.length] ?? 0
    let at = 0
    for (let child = 1; child < this.length; child = at * 2 + 1) {
      if (child + 1 < this.length && (entries[child + 1] ?? 0) < (entries[child] ?? 0)) child++
      const below = entries[child] ?? 0
      if (below >= last) break
      entries[at] = below
      at = child
    }
    entries[at] = last
    return first & 0xffff
  }
}
