import type { Segment } from '@encounter-lab/rules-5e/schema/map.ts'

export type Line = [number, number, number, number]

/** A stretch of a line, from one share of its length to another. */
export type Stretch = readonly [from: number, to: number]

/** The stretch of a line that is in a rectangle, its edges included. */
export function stretchIn(
  [x0, y0, x1, y1]: Segment,
  [left, top, right, bottom]: Segment,
): Stretch | undefined {
  let [enters, leaves] = [0, 1]
  for (const [from, run, low, high] of [
    [x0, x1 - x0, left, right],
    [y0, y1 - y0, top, bottom],
  ] as const) {
    if (run === 0) {
      if (from < low || from > high) return undefined
      continue
    }
    const [near, far] = [(low - from) / run, (high - from) / run]
    enters = Math.max(enters, Math.min(near, far))
    leaves = Math.min(leaves, Math.max(near, far))
  }
  return enters < leaves ? [enters, leaves] : undefined
}

/** Nothing, if it has no length. */
function partOf([x0, y0, x1, y1]: Segment, [from, to]: Stretch): Line | undefined {
  const at = (share: number): [number, number] => [
    tidy(x0 + share * (x1 - x0)),
    tidy(y0 + share * (y1 - y0)),
  ]
  const [start, end] = [at(from), at(to)]
  return start[0] !== end[0] || start[1] !== end[1] ? [...start, ...end] : undefined
}

/** The part of a line that is on the map. */
export function clipped(line: Segment, width: number, height: number): Line | undefined {
  const stretch = stretchIn(line, [0, 0, width, height])
  return stretch && partOf(line, stretch)
}

/** What is left of a line on either side of a gap. */
export function withGap(line: Line, gap: Stretch | undefined): Line[] {
  if (!gap) return [line]
  return [partOf(line, [0, gap[0]]), partOf(line, [gap[1], 1])].filter((part) => !!part)
}

/** To a ten-thousandth, and never −0. */
export function tidy(length: number): number {
  return Math.round(length * 10_000) / 10_000 + 0
}
