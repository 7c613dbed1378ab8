import type { BattleMap, Hazards } from '@encounter-lab/rules-5e/schema/map.ts'
import { SQUARES, USUAL_HAZARDS } from '@encounter-lab/rules-5e/schema/map.ts'
import { quoted, throwInputError } from '../files/input-error.ts'
import { plural } from '../text/words.ts'
import { rowsWithDoorways, wallsWithDoorways } from './doorways.ts'
import { damageOf } from './extras.ts'
import { SMALLEST_FIELD } from './field.ts'
import type { EncounterFile } from './schema.ts'
import { MARKS } from './schema.ts'

const USUAL_CEILING = 60

function checkRows(rows: readonly string[], { width, height }: EncounterFile['map']): void {
  const first = rows[0]?.length ?? 0
  for (const [y, row] of rows.entries()) {
    const stray = [...row].find((mark) => !(mark in SQUARES))
    const where = `map.rows[${y}]`
    if (stray) throwInputError(where, `${quoted(stray)} means nothing. Use ${MARKS}.`)
    if (row.length !== first)
      throwInputError(
        where,
        `The rows are ragged: this one has ${plural(row.length, 'square')}, and the first has ${first}.`,
      )
  }
  if (width && width !== first)
    throwInputError('map.width', `This is ${width}, but the rows are ${first} wide.`)
  if (height && height !== rows.length)
    throwInputError(
      'map.height',
      `This is ${height}, but the map has ${plural(rows.length, 'row')}.`,
    )
}

function hazardsOf({
  fire,
  acid,
  ...depths
}: NonNullable<EncounterFile['map']['hazards']>): Hazards {
  return {
    pitDepth: depths.pitDepth ?? USUAL_HAZARDS.pitDepth,
    chasmDepth: depths.chasmDepth ?? USUAL_HAZARDS.chasmDepth,
    fire: fire ? damageOf(fire, 'map.hazards.fire').dice : USUAL_HAZARDS.fire,
    acid: acid ? damageOf(acid, 'map.hazards.acid').dice : USUAL_HAZARDS.acid,
  }
}

/** A map of no given size is an open square, `field` squares wide. */
export function mapOf(map: EncounterFile['map'], field = SMALLEST_FIELD): BattleMap {
  const {
    rows,
    ground,
    scenery,
    start,
    picture,
    walls = [],
    doors = [],
    ceiling = USUAL_CEILING,
    light = 'bright',
    lamps,
    hazards,
  } = map
  if (rows) checkRows(rows, map)

  const width = rows?.[0]?.length ?? map.width ?? field
  const height = rows?.length ?? map.height ?? field
  const lines = doors.map(({ line }) => line)
  return {
    width,
    height,
    ...(rows && { rows: rowsWithDoorways(rows, lines) }),
    walls: wallsWithDoorways(walls, lines),
    doors,
    ceiling,
    light,
    ...(lamps?.length && { lamps }),
    ...(hazards && { hazards: hazardsOf(hazards) }),
    ground,
    scenery,
    start,
    picture,
  }
}
