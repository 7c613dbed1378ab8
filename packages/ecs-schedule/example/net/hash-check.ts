export interface Verdict {
  readonly frame: number
  readonly hashes: readonly [string, string]
  readonly agrees: boolean
}

/** Compares the two peers' hashes of each confirmed frame, whichever comes first. */
export class HashCheck {
  /** Of the newest frame compared, until one differs: that verdict stays. */
  verdict: Verdict | undefined
  private readonly waiting = new Map<number, string>()

  add(frame: number, hash: string): void {
    const other = this.waiting.get(frame)
    if (other === undefined) {
      this.waiting.set(frame, hash)
      return
    }
    this.waiting.delete(frame)
    if (this.verdict?.agrees === false) return
    const agrees = hash === other
    if (!agrees || frame > (this.verdict?.frame ?? -1))
      this.verdict = { frame, hashes: [other, hash], agrees }
  }
}
