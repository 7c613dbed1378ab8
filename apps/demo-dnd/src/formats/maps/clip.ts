import type { Segment } from '../../rules/fifth/board/map.ts'
import { tidy } from './alignment.ts'

/** The part of a line that is on the map, its edges included. */
export function clipped(
  [x0, y0, x1, y1]: Segment,
  width: number,
  height: number,
): [number, number, number, number] | undefined {
  let [enters, leaves] = [0, 1]
  for (const [from, run, side] of [
    [x0, x1 - x0, width],
    [y0, y1 - y0, height],
  ] as const) {
    if (run === 0) {
      if (from < 0 || from > side) return undefined
      continue
    }
    const [near, far] = [-from / run, (side - from) / run]
    enters = Math.max(enters, Math.min(near, far))
    leaves = Math.min(leaves, Math.max(near, far))
  }
  const at = (share: number): [number, number] => [
    tidy(x0 + share * (x1 - x0)),
    tidy(y0 + share * (y1 - y0)),
  ]
  const [start, end] = [at(enters), at(leaves)]
  const hasLength = enters < leaves && (start[0] !== end[0] || start[1] !== end[1])
  return hasLength ? [...start, ...end] : undefined
}
