import { applyStringDelta, createStringDelta } from 'fossil-delta'

/** The same JSON. A delta works on bytes, and could otherwise cut a character in two. */
function inAscii(json: string): string {
  return json.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** A short text that turns one JSON text into another. */
export function deltaBetween(from: string, to: string): string {
  return createStringDelta(inAscii(from), inAscii(to))
}

/** Throws unless the delta was made from this very text. */
export function applyDelta(from: string, delta: string): string {
  return applyStringDelta(inAscii(from), delta)
}
