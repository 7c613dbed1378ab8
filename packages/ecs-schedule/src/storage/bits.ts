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

/**
 * The ids of the set bits, ascending. They overwrite `ids`, which must not be too long. A copy of an
 * earlier list is the fastest room: loops over a preallocated array pay for a hole check at every step.
 * The ids before `firstWord` are taken to be there already.
 */
export function idsIn(bits: Bits, ids: number[] = [], firstWord = 0): number[] {
  let length = 0
  for (let index = 0; index < firstWord; index++) length += countBits(bits[index])
  for (let index = firstWord; index < bits.length; index++) {
    let word = bits[index]
    if (word === -1) for (let id = index << 5, end = id + 32; id < end; id++) ids[length++] = id
    else for (; word !== 0; word &= word - 1) ids[length++] = (index << 5) + lowestBit(word)
  }
  return ids
}

/** The ids of the set bits of one word, ascending. */
export function idsInWord(word: number, index: number): number[] {
  const ids: number[] = []
  for (let left = word; left !== 0; left &= left - 1) ids.push((index << 5) + lowestBit(left))
  return ids
}

/** Where each run of set bits starts and ends: wherever a bit differs from the one before it. */
export function runsIn(bits: Bits): number[] {
  const edges = new Int32Array(bits.length + 1)
  for (let index = 0, carry = 0; index < edges.length; index++) {
    const word = index < bits.length ? bits[index] : 0
    edges[index] = word ^ ((word << 1) | carry)
    carry = word >>> 31
  }
  return idsIn(edges)
}

export function widen(bits: Bits, length: number): Bits {
  const wider = new Int32Array(length)
  wider.set(bits)
  return wider
}
