const ODD_A = 0x9e3779b1 | 0
const ODD_B = 0x85ebca6b | 0

function mix(lane: number, word: number): number {
  const added = (lane + Math.imul(word, ODD_B)) | 0
  return Math.imul((added << 13) | (added >>> 19), ODD_A)
}

/** The peers' hash: 64 bits of state and two multiplications a word. Lengths must be even. */
export function hash64(parts: readonly Int32Array[]): string {
  let low = ODD_A
  let high = ODD_B
  for (const words of parts) {
    for (let i = 0; i < words.length; i += 2) {
      const one = mix(low, words[i])
      // The lanes cross, or whole numbers, whose low word is 0, would only ever reach one of them.
      low = mix(high, words[i + 1])
      high = (one + low) | 0
    }
  }
  return `${mix(low, high)} ${high}`
}
