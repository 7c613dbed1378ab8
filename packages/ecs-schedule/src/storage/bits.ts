/** Bit `id & 31` of word `id >> 5` stands for the entity with that id. */
export type Bits = Int32Array

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word)
}

/** Visits the set bits in ascending order. */
export function forEachBit(bits: Bits, visit: (id: number) => void): void {
  for (let index = 0; index < bits.length; index++) {
    for (let word = bits[index]; word !== 0; word &= word - 1) {
      visit((index << 5) + lowestBit(word))
    }
  }
}

export function widen(bits: Bits, length: number): Bits {
  const wider = new Int32Array(length)
  wider.set(bits)
  return wider
}
