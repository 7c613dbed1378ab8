import { clipped } from '@encounter-lab/lab/encounter/clip.ts'
import type { DataOf } from '@encounter-lab/lab/files/library-item.ts'
import { FLOOR, type Segment } from '@encounter-lab/rules-5e/schema/map.ts'
import type { Frame } from './alignment.ts'
import { isOnMap } from './lights.ts'

type MapFile = DataOf<'map'>

export function resized(map: MapFile, width: number, height: number): MapFile {
  const fitted = (rows: readonly string[] | undefined): string[] | undefined =>
    rows &&
    Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, FLOOR))
  const lamps = map.lamps?.filter((lamp) => isOnMap(lamp, width, height))
  return { ...map, width, height, rows: fitted(map.rows), scenery: fitted(map.scenery), lamps }
}

/** Walls, doors and lamps stay where they are on the picture, or on the grid if the picture is a new one. */
export function reframed(map: MapFile, { width, height, picture }: Frame): MapFile {
  const framed = { ...resized(map, width, height), picture }
  const before = map.picture
  if (before?.id !== picture.id) return framed
  const moved = (x: number, y: number): [number, number] => [
    picture.x + ((x - before.x) * picture.width) / before.width,
    picture.y + ((y - before.y) * picture.height) / before.height,
  ]
  const lineOf = ([x0, y0, x1, y1]: Segment): ReturnType<typeof clipped> =>
    clipped([...moved(x0, y0), ...moved(x1, y1)], width, height)
  const start = map.start && moved(map.start[0] + 0.5, map.start[1] + 0.5)
  return {
    ...framed,
    walls: map.walls?.map(lineOf).filter((wall) => !!wall),
    doors: map.doors?.flatMap((door) => {
      const line = lineOf(door.line)
      return line ? { ...door, line } : []
    }),
    lamps: map.lamps
      ?.map((lamp) => ({ ...lamp, at: moved(...lamp.at) }))
      .filter((lamp) => isOnMap(lamp, width, height)),
    start: start && [Math.floor(start[0]), Math.floor(start[1])],
  }
}
