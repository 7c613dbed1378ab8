import type { BattleMap, Segment } from '@encounter-lab/rules-5e/schema/map.ts'
import type { ReactElement } from 'react'

const lineOf = ([x0, y0, x1, y1]: Segment): string => `M${x0} ${y0}L${x1} ${y1}`

/** An open door has swung a quarter turn about its first end. */
function leafOf([x0, y0, x1, y1]: Segment, isOpen: boolean): string {
  const length = Math.hypot(x1 - x0, y1 - y0) * 1.6
  return lineOf(
    isOpen ? [x0, y0, x0 + (y1 - y0) / length, y0 + (x1 - x0) / length] : [x0, y0, x1, y1],
  )
}

/** Thin walls and doors, in squares. A picture shows its doors shut, so an open one's way is marked. */
export function Walls({
  map: { walls = [], doors = [] },
  openDoors,
}: {
  map: Partial<Pick<BattleMap, 'walls' | 'doors'>>
  openDoors?: readonly boolean[]
}): ReactElement {
  const now = doors.map(({ line, open }, index) => ({ line, open: openDoors?.[index] ?? open }))
  const partitions = walls.map(lineOf).join('')
  const leaves = now.map(({ line, open }) => leafOf(line, open)).join('')
  return (
    <>
      <path className="casing" d={partitions + leaves} />
      <path className="partition" d={partitions} />
      <path
        className="doorway"
        d={now.map(({ line, open }) => (open ? lineOf(line) : '')).join('')}
      />
      <path className="door" d={leaves} />
    </>
  )
}
