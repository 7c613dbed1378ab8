import { clipped, tidy } from '@encounter-lab/lab/encounter/clip.ts'
import { MAP_LIMIT, MOST_DOORS, MOST_SEGMENTS } from '@encounter-lab/lab/encounter/schema.ts'
import { InputError, throwInputError } from '@encounter-lab/lab/files/input-error.ts'
import { conform } from '@encounter-lab/lab/files/json.ts'
import { grouped, plural } from '@encounter-lab/lab/text/words.ts'
import type { Segment } from '@encounter-lab/rules-5e/schema/map.ts'
import { LONGEST_SIDE } from '@encounter-lab/rules-5e/schema/setup.ts'
import { z } from 'zod'
import { squaresOver } from './alignment.ts'
import { type ImportedMap, mapNameOf } from './imported-map.ts'
import { ambientLightOf, lampsOf } from './lights.ts'
import { completePictureOf, MAP_TOO_LARGE_TEXT, MOST_MAP_BYTES, type Picture } from './picture.ts'
import { startOf } from './start.ts'

/** In the whole file, which may hold far more than its picture shows. */
const MOST_POINTS = 10 * MOST_SEGMENTS

/** Stops at its first bad item: zod overflows the stack on a hundred thousand issues. */
function longList<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const upToFirstInvalid = (given: unknown): unknown => {
    if (!Array.isArray(given)) return given
    const firstInvalid = given.findIndex((one) => !item.safeParse(one).success)
    return firstInvalid < 0 ? given : given.slice(0, firstInvalid + 1)
  }
  return z.preprocess(upToFirstInvalid, z.array(item))
}

const coordinate = z.number().min(-1e6).max(1e6)
const point = z.object({ x: coordinate, y: coordinate })
const side = z.number().min(0.5)
const lines = longList(longList(point)).nullish()

/** All lengths are in squares. Places are in the maker's whole drawing, of which the picture starts at `map_origin`. */
const fileSchema = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: longList(
    z.object({ bounds: z.tuple([point, point]), closed: z.boolean().nullish() }),
  ).nullish(),
  environment: z.object({ ambient_light: z.string().nullish() }).nullish(),
  lights: z.array(z.unknown()).nullish(),
  image: z.string().nullish(),
})

type VttFile = z.output<typeof fileSchema>
type Point = z.output<typeof point>

export function isUniversalVtt(data: unknown): boolean {
  const { resolution, line_of_sight, portals } = Object(data)
  return 'map_size' in Object(resolution) || (Array.isArray(line_of_sight) && !!portals)
}

/** Refuses oversized input first, since the schema would take long to check it. */
function checkSizeLimits(data: unknown): void {
  const { line_of_sight, objects_line_of_sight, portals, lights, image } = Object(data)
  if (image?.length > MOST_MAP_BYTES) throwInputError('', MAP_TOO_LARGE_TEXT)
  if (lights?.length > MOST_POINTS)
    throwInputError('', `The lights are past the limit of ${grouped(MOST_POINTS)} in a file.`)
  let points = 0
  for (const list of [line_of_sight, objects_line_of_sight, portals].filter(Array.isArray))
    for (const line of list) points += Array.isArray(line) ? line.length || 1 : 1
  if (points > MOST_POINTS)
    throwInputError('', `The walls are past the limit of ${grouped(MOST_POINTS)} points in a file.`)
}

function bytesOf(base64: string): Uint8Array {
  let text: string
  try {
    text = atob(base64.replace(/^data:[^,]{0,100},/, ''))
  } catch {
    return throwInputError('', 'The picture is damaged.')
  }
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}

/** A bad picture gives only a note, since the walls are useful without it. */
function pictureIn({ image, resolution }: VttFile, notes: string[]): Picture | undefined {
  try {
    const picture = completePictureOf(
      bytesOf(image || throwInputError('', 'The file holds no picture.')),
    )
    const { x, y } = resolution.map_size
    if (Math.abs((picture.height * x) / picture.width - y) > 0.25)
      notes.push(
        `The picture has another shape than the ${x} × ${y} squares that the file gives, and is stretched to fit them.`,
      )
    return picture
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    notes.push(`${error.message} The map is drawn plainly.`)
    return undefined
  }
}

/** A `.dd2vtt`, `.df2vtt` or `.uvtt` file, already parsed. */
export function readUniversalVtt(data: unknown, fileName: string): ImportedMap {
  checkSizeLimits(data)
  const file = conform(fileSchema, data)
  const { map_size: size } = file.resolution
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 }
  // The maker's grid is kept, though the picture may be cut across its squares.
  const { first: left, count: width } = squaresOver(origin.x, size.x)
  const { first: top, count: height } = squaresOver(origin.y, size.y)
  if (Math.max(width, height) > LONGEST_SIDE)
    throwInputError('resolution.map_size', `The map is ${width} × ${height} squares. ${MAP_LIMIT}`)

  const lineOf = (from: Point, to: Point): Segment => [
    tidy(from.x - left),
    tidy(from.y - top),
    tidy(to.x - left),
    tidy(to.y - top),
  ]
  const hasLength = ([x0, y0, x1, y1]: Segment): boolean => x0 !== x1 || y0 !== y1
  const sidesOf = (points: readonly Point[]): Segment[] =>
    points
      .slice(1)
      .map((to, at) => lineOf(points[at] as Point, to))
      .filter(hasLength)
  const objects = (file.objects_line_of_sight ?? []).map(sidesOf)
  const allWalls = [...(file.line_of_sight ?? []).flatMap(sidesOf), ...objects.flat()]
  const walls = allWalls.map((wall) => clipped(wall, width, height)).filter((wall) => !!wall)
  const allDoors = (file.portals ?? [])
    .map(({ bounds, closed }) => ({ line: lineOf(...bounds), open: closed === false }))
    .filter(({ line }) => hasLength(line))
  const doors = allDoors.flatMap(({ line: whole, open }) => {
    const line = clipped(whole, width, height)
    return line ? { line, open } : []
  })

  const notes: string[] = []
  for (const [noun, kept, all, most] of [
    ['wall segment', walls.length, allWalls.length, MOST_SEGMENTS],
    ['door', doors.length, allDoors.length, MOST_DOORS],
  ] as const) {
    if (kept > most)
      throwInputError(
        '',
        `The map has ${grouped(kept)} ${noun}s, past the limit of ${grouped(most)}.`,
      )
    if (kept < all)
      notes.push(`Left out, as outside the picture: ${all - kept} of ${plural(all, noun)}.`)
  }
  const opened = doors.filter(({ open }) => open).length
  if (opened > 0)
    notes.push(
      `Open at the start: ${plural(opened, 'door')}. The file does not tell a window from an open door, so draw a thin wall over any window.`,
    )
  const isClosedOutline = (sides: readonly Segment[]): boolean =>
    `${sides[0]?.slice(0, 2)}` === `${sides.at(-1)?.slice(2)}`
  const barriers = [...walls, ...doors.map(({ line }) => line)]
  const start = startOf(width, height, barriers, objects.filter(isClosedOutline))
  const lamps = lampsOf(file.lights ?? [], { left, top, width, height }, notes)
  const light = ambientLightOf(file.environment?.ambient_light ?? '', lamps.length > 0, notes)
  const picture = pictureIn(file, notes)
  const placement = { x: tidy(origin.x - left), y: tidy(origin.y - top) }
  return {
    name: mapNameOf(fileName),
    map: {
      width,
      height,
      walls,
      doors,
      ground: 'stone',
      ...(light && { light }),
      ...(lamps.length > 0 && { lamps }),
      ...(start && { start }),
      ...(picture && { picture: { id: picture.id, ...placement, width: size.x, height: size.y } }),
    },
    ...(picture && { picture }),
    notes,
  }
}
