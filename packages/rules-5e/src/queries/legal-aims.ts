// Where an area can be aimed.

import { Area, sizesOf } from '../board/area.ts'
import {
  type Aim,
  type Box,
  boxAt,
  feetBetween,
  gapBetween,
  gapFrom,
  isWhole,
  type Point,
} from '../board/box.ts'
import { STEP_X } from '../board/terrain.ts'
import type { Shape, Targeting } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { canRollTo } from './movement/rolling.ts'
import type { Question, Reason } from './question.ts'
import { perceivesPlace } from './senses.ts'
import { stopsAreas } from './walls.ts'
import { zoneNamed } from './zones.ts'

export function squareAt({ x, y, z }: Point): Box {
  return boxAt(Math.floor(x), Math.floor(y), z, 1)
}

/** Where a power's range counts from. */
export function originOf(actor: Combatant, { from }: Targeting, aimed?: Box): Box {
  const zone = from && zoneNamed(actor, from, aimed)
  return zone ? zone.layout.centre : actor
}

export function whyNoRolling(actor: Combatant, targeting: Targeting, space: Box): Reason {
  const { rolling, range = 0 } = targeting
  return rolling && !canRollTo(actor.fight, originOf(actor, targeting), space, range)
    ? 'It can’t roll there'
    : undefined
}

function isOccupied({ creatures }: Fight, middle: Point, z: number, feet: number): boolean {
  const span = feet / FEET_PER_SQUARE
  const [x, y] = [Math.round(middle.x - span / 2), Math.round(middle.y - span / 2)]
  return creatures.some((one) => one.occupiesSpace && gapFrom(x, y, z, span, one) === 0)
}

function isBehindWall({ sightlines, walls }: Fight, from: Box, point: Point): boolean {
  const { x, y, span } = from
  if (sightlines.blocks(x + span / 2, y + span / 2, point.x, point.y)) return true
  return (
    walls.length > 0 &&
    walls.some((zone) => stopsAreas(zone) && zone.layout.wall.shields(from, point))
  )
}

/** `from` is where the user would stand. */
export function whyIllegalAim(
  actor: Combatant,
  targeting: Targeting,
  aim: Aim | undefined,
  from: Box = actor,
): Reason {
  const { range, shape, onGround, seesPoint, unoccupied } = targeting
  if (shape && aim?.size !== undefined && !sizesOf(shape).includes(aim.size))
    return 'It can’t have that size'
  if (shape?.form === 'emanation') return undefined
  if (!aim || !Number.isFinite(aim.x + aim.y + aim.z)) return 'It needs a point to aim at'
  if (shape?.form === 'cone' || shape?.form === 'line') return undefined
  const { terrain } = actor.fight
  if (!isWhole(aim)) return 'The point must be a grid corner'
  if (aim.facing !== undefined && STEP_X[aim.facing] === undefined)
    return 'The facing must be from 0 to 7'
  if (onGround && aim.z !== 0) return 'The point must be on the ground'
  if (range === undefined) {
    const cube = boxAt(aim.x, aim.y, aim.z, (shape?.size ?? 0) / FEET_PER_SQUARE)
    if (gapBetween(from, cube) !== 1) return 'The cube must touch its user'
    return isBehindWall(actor.fight, from, new Area(shape as Shape, from, aim).origin)
      ? 'A wall is in the way'
      : undefined
  }
  const { origin } = new Area(shape as Shape, from, aim)
  const box = squareAt(origin)
  if (!terrain.inBounds(box.x, box.y, 1) || aim.z < 0) return 'The point is off the map'
  if (feetBetween(targeting.from ? originOf(actor, targeting, box) : from, box) > range)
    return 'Out of range'
  const isHidden = isBehindWall(actor.fight, from, origin)
  if (isHidden || actor.status.isApart) return 'The point is behind total cover'
  if (unoccupied && isOccupied(actor.fight, origin, aim.z, unoccupied))
    return 'That space is occupied'
  return seesPoint && !perceivesPlace(actor, box)
    ? 'It can’t see the point'
    : whyNoRolling(actor, targeting, box)
}

export function whyNotAdjoining(
  { aims }: Question,
  { adjoining, shape }: Targeting,
  aim: Point,
): Reason {
  if (!adjoining || !aims) return undefined
  const side = (shape?.size ?? 0) / FEET_PER_SQUARE
  const adjoins = ({ x, y, z }: Point): boolean => {
    const offsets = [aim.x - x, aim.y - y, aim.z - z].map(Math.abs)
    return Math.max(...offsets) <= side && offsets.filter((one) => one === side).length <= 1
  }
  return aims.some(adjoins) ? undefined : 'The cube must adjoin another'
}
