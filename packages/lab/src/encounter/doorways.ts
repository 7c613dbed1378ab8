import { FLOOR, type Segment, WALL } from '@encounter-lab/rules-5e/schema/map.ts'
import { type Line, type Stretch, stretchIn, withGap } from './clip.ts'

/** In squares. A thin wall this near to a door, and along it, is the one that the door is in. */
const NEAR = 0.1

/** In squares. A door on the face of thicker rock opens only the square behind it. */
const THICKEST_WALL = 4

/** A point as seen from a door: how far along it from its start, and how far to one side. */
function fromDoor([x0, y0, x1, y1]: Segment): {
  length: number
  placeOf: (x: number, y: number) => [along: number, aside: number]
} {
  const [dx, dy] = [x1 - x0, y1 - y0]
  const length = Math.sqrt(dx * dx + dy * dy)
  return {
    length,
    placeOf: (x, y) => [
      ((x - x0) * dx + (y - y0) * dy) / length,
      ((y - y0) * dx - (x - x0) * dy) / length,
    ],
  }
}

function areNear(one: Segment, other: Segment, axis: 0 | 1): boolean {
  const far = (axis + 2) as 2 | 3
  return (
    Math.min(one[axis], one[far]) <= Math.max(other[axis], other[far]) + NEAR &&
    Math.min(other[axis], other[far]) <= Math.max(one[axis], one[far]) + NEAR
  )
}

/** The stretch of a wall that a door takes the place of. */
function doorwayIn([x0, y0, x1, y1]: Segment, door: Segment): Stretch | undefined {
  const { length, placeOf } = fromDoor(door)
  const seen: Line = [...placeOf(x0, y0), ...placeOf(x1, y1)]
  const runsAlong = Math.abs(seen[3] - seen[1]) <= NEAR * Math.abs(seen[2] - seen[0])
  return runsAlong ? stretchIn(seen, [0, -NEAR, length, NEAR]) : undefined
}

/** The thin walls, with a gap wherever a door lies along one. */
export function wallsWithDoorways(walls: readonly Line[], doors: readonly Segment[]): Line[] {
  return walls.flatMap((wall) =>
    doors
      .filter((door) => areNear(wall, door, 0) && areNear(wall, door, 1))
      .reduce<Line[]>(
        (parts, door) => parts.flatMap((part) => withGap(part, doorwayIn(part, door))),
        [wall],
      ),
  )
}

/** The rows, with floor for the wall squares that a door is on or against, through to the far side. */
export function rowsWithDoorways(rows: readonly string[], doors: readonly Segment[]): string[] {
  const squares = rows.map((row) => [...row])
  for (const door of doors) {
    const [x0, y0, x1, y1] = door
    const { length, placeOf } = fromDoor(door)
    const isUpright = Math.abs(y1 - y0) > Math.abs(x1 - x0)
    for (let y = Math.floor(Math.min(y0, y1)) - 1; y <= Math.max(y0, y1); y++) {
      for (let x = Math.floor(Math.min(x0, x1)) - 1; x <= Math.max(x0, x1); x++) {
        const row = squares[y]
        const [along, aside] = placeOf(x + 0.5, y + 0.5)
        const isAtDoor = along > 0 && along < length && Math.abs(aside) <= 0.5 + NEAR
        if (!row || rows[y]?.[x] !== WALL || !isAtDoor) continue
        row[x] = FLOOR
        for (const way of [-1, 1]) {
          const line = Array.from({ length: THICKEST_WALL }, (_, at) =>
            isUpright ? { x: x + way * (at + 1), y } : { x, y: y + way * (at + 1) },
          )
          const end = line.findIndex((cell) => ![WALL, undefined].includes(rows[cell.y]?.[cell.x]))
          for (const cell of line.slice(0, Math.max(0, end)))
            squares[cell.y]?.splice(cell.x, 1, FLOOR)
        }
      }
    }
  }
  return squares.map((row) => row.join(''))
}
