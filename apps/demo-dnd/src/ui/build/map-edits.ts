import { resized } from '@encounter-lab/importers/maps/reframe.ts'
import { type Line, stretchIn, withGap } from '@encounter-lab/lab/encounter/clip.ts'
import { fieldFor } from '@encounter-lab/lab/encounter/field.ts'
import { mapOf } from '@encounter-lab/lab/encounter/map.ts'
import { rosterOf } from '@encounter-lab/lab/encounter/roster.ts'
import type { EncounterFile, ListedCombatant } from '@encounter-lab/lab/encounter/schema.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import {
  type BattleMap,
  FLOOR,
  groundOf,
  type Lamp,
  SCENERY,
  SQUARES,
  WALL,
} from '@encounter-lab/rules-5e/schema/map.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { dequal } from 'dequal'

type MapFile = EncounterFile['map']

/** A drag from one point to another, in fractional squares. */
export type Stroke = readonly [Cell, Cell]

export type LampRadii = Omit<Lamp, 'at'>

/** Pads short rows, and replaces unknown characters and bad dice, so that any map can be shown and edited. */
export function repairedMap(file: EncounterFile): BattleMap {
  const { rows, width, height } = file.map
  const whole =
    rows &&
    resized({ rows }, Math.max(...rows.map(({ length }) => length)), rows.length).rows?.map((row) =>
      row.replace(/./g, (mark) => (mark in SQUARES ? mark : FLOOR)),
    )
  const map = {
    ...file.map,
    rows: whole,
    width: whole ? undefined : width,
    height: whole ? undefined : height,
  }
  const hazards = { ...map.hazards, fire: undefined, acid: undefined }
  const isSized = !!whole || (!!width && !!height)
  const field = isSized ? undefined : undefinedIfInvalid(() => fieldFor(file, rosterOf(file)))
  return undefinedIfInvalid(() => mapOf(map, field)) ?? mapOf({ ...map, hazards }, field)
}

export function cellsUnder([from, to]: Stroke, { width, height }: BattleMap): Cell[] {
  const span = (axis: 'x' | 'y', most: number): number[] => {
    const [low = 0, high = 0] = [from[axis], to[axis]]
      .map((at) => Math.max(0, Math.min(most - 1, Math.floor(at))))
      .sort((one, other) => one - other)
    return Array.from({ length: high - low + 1 }, (_, at) => low + at)
  }
  return span('y', height).flatMap((y) => span('x', width).map((x) => ({ x, y })))
}

/** `mark` is one of terrain or of scenery. */
export function withTerrainPainted(file: EncounterFile, stroke: Stroke, mark: string): MapFile {
  const map = repairedMap(file)
  const { width, height } = map
  // The file's own rows, in which a door has made no doorway.
  const { rows: drawn = [] } = repairedMap({ ...file, map: { ...file.map, doors: [] } })
  const whole = resized({ rows: [...drawn], scenery: [...(map.scenery ?? [])] }, width, height)
  const cells = cellsUnder(stroke, map)
  const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell]
  const filled = (rows: string[] | undefined, filling: string): string[] | undefined =>
    rows?.map((row, y) =>
      y < first.y || y > last.y
        ? row
        : row.slice(0, first.x) + filling.repeat(last.x - first.x + 1) + row.slice(last.x + 1),
    )
  return {
    ...file.map,
    width,
    height,
    ground: groundOf(map),
    rows: filled(whole.rows, SCENERY[mark] ?? mark),
    scenery: filled(whole.scenery, SCENERY[mark] ? mark : FLOOR),
  }
}

/** From corner to corner. A stroke that stays at one corner means the edge that it began nearest to. */
export function segmentOf([from, to]: Stroke, { width, height }: BattleMap): Line {
  const corner = ({ x, y }: Cell): [number, number] => [
    Math.max(0, Math.min(width, Math.round(x))),
    Math.max(0, Math.min(height, Math.round(y))),
  ]
  const [[x0, y0], [x1, y1]] = [corner(from), corner(to)]
  if (x0 !== x1 || y0 !== y1) return [x0, y0, x1, y1]
  const [left, top] = [Math.floor(from.x), Math.floor(from.y)]
  return Math.abs(from.x - x0) <= Math.abs(from.y - y0)
    ? [x0, top, x0, top + 1]
    : [left, y0, left + 1, y0]
}

/** A click on a wall square puts the door across the way through it, whichever edge is nearest. */
export function doorOf(stroke: Stroke, map: BattleMap): Line {
  const [cell, other] = cellsUnder(stroke, map)
  const line = segmentOf(stroke, map)
  const isWall = (x: number, y: number): boolean => (map.rows?.[y]?.[x] ?? WALL) === WALL
  if (!cell || other || !isWall(cell.x, cell.y)) return line
  const { x, y } = cell
  const openEdges = [
    { isOpen: !isWall(x - 1, y), edge: [x, y, x, y + 1] },
    { isOpen: !isWall(x + 1, y), edge: [x + 1, y, x + 1, y + 1] },
    { isOpen: !isWall(x, y - 1), edge: [x, y, x + 1, y] },
    { isOpen: !isWall(x, y + 1), edge: [x, y + 1, x + 1, y + 1] },
  ].flatMap(({ isOpen, edge }) => (isOpen ? [edge as Line] : []))
  return openEdges.find((edge) => dequal(edge, line)) ?? openEdges[0] ?? line
}

export function isLampOn({ at: [x, y] }: Lamp, cell: Cell): boolean {
  return Math.floor(x) === cell.x && Math.floor(y) === cell.y
}

/** Takes away the lamps of a square, or puts one in its middle. None could shine from inside a wall. */
export function withLampToggled(map: MapFile, cell: Cell, radii: LampRadii): MapFile {
  const { lamps = [], rows } = map
  const others = lamps.filter((lamp) => !isLampOn(lamp, cell))
  if (others.length < lamps.length) return { ...map, lamps: others }
  if (rows?.[cell.y]?.[cell.x] === WALL) return map
  return { ...map, lamps: [...lamps, { at: [cell.x + 0.5, cell.y + 0.5], ...radii }] }
}

/** A lamp past the new edge goes, since it would shine in from where it can't be picked. */
export function withSize(map: MapFile, width: number, height: number): MapFile {
  const lamps = map.lamps?.filter(({ at: [x, y] }) => x <= width && y <= height)
  return { ...resized(map, width, height), lamps }
}

/** Makes these squares bare floor. Thin walls get a gap, and doors, lamps and creatures leave the map. */
export function withAreaErased(file: EncounterFile, stroke: Stroke): Partial<EncounterFile> {
  const cells = cellsUnder(stroke, repairedMap(file))
  const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell]
  const box = [first.x, first.y, last.x + 1, last.y + 1] as const
  const isInside = ([x, y]: readonly [number, number]): boolean =>
    x >= first.x && x < last.x + 1 && y >= first.y && y < last.y + 1
  const unplaced = (side: ListedCombatant[]): ListedCombatant[] =>
    side.map((combatant) =>
      combatant.at && isInside(combatant.at) ? { ...combatant, at: undefined } : combatant,
    )
  const { walls, doors, lamps, rows, scenery } = file.map
  return {
    map: {
      ...(rows || scenery ? withTerrainPainted(file, stroke, FLOOR) : file.map),
      walls: walls?.flatMap((wall) => withGap(wall, stretchIn(wall, box))),
      doors: doors?.filter(({ line }) => !stretchIn(line, box)),
      lamps: lamps?.filter(({ at }) => !isInside(at)),
    },
    party: unplaced(file.party),
    foes: unplaced(file.foes),
  }
}

/** Placing one of a group splits it off into its own entry. */
export function withCombatantPlaced(
  side: readonly ListedCombatant[],
  index: number,
  { x, y }: Cell,
): ListedCombatant[] {
  const combatant = side[index] as ListedCombatant
  const { count = 1 } = combatant
  const one: ListedCombatant = { ...combatant, count: undefined, at: [x, y] }
  return count > 1
    ? side.toSpliced(index, 1, one, { ...combatant, id: undefined, count: count - 1 })
    : side.with(index, one)
}
