// Where a zone goes as it is laid or moved.

import {
  type Box,
  boxAt,
  FractionalPoint,
  feetBetween,
  gapBetween,
  type Point,
} from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { originOf, whyIllegalAim } from '../queries/legal-aims.ts'
import { coverBetween } from '../queries/walls.ts'
import type { ZoneSpec } from '../schema/effect.ts'
import { LONGEST_SIDE } from '../schema/setup.ts'
import type { Targeting } from '../schema/targeting.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Use } from '../state/use.ts'
import { askForPlace, spacesNear } from './places.ts'

/** The space beside a creature that a thing goes to: as a rule, the free one that is nearest to where it is. */
function spaceBeside(
  { actor, name }: Use,
  targeting: Targeting,
  target: Combatant,
  span: number,
): Point {
  const { fight } = actor
  const from = originOf(actor, targeting)
  const distanceOf = (space: Box): number => {
    const isTaken = fight.creatures.some((one) => one.occupiesSpace && gapBetween(one, space) === 0)
    return Math.hypot(space.x - from.x, space.y - from.y) + (isTaken ? LONGEST_SIDE : 0)
  }
  const side = target.span + span + 1
  const spaces = Array.from({ length: side * side }, (_, at) =>
    boxAt(target.x - span + (at % side), target.y - span + Math.floor(at / side), target.z, span),
  )
    .filter(
      (space) =>
        fight.terrain.inBounds(space.x, space.y, span) &&
        gapBetween(space, target) === 1 &&
        feetBetween(from, space) < (targeting.range ?? 0) &&
        coverBetween(fight, space, target) !== TOTAL_COVER,
    )
    .sort((one, other) => distanceOf(one) - distanceOf(other))
  return askForPlace(actor, { cause: name }, () => spaces) ?? spaces[0] ?? target
}

/** A cube that is aimed at a creature is centred on that creature, or else is a thing that goes beside it. */
export function aimOf(use: Use, zone: Effect): Point {
  const { aim, actor, power, aimedAt: target = use.target } = use
  const { shape, stays, goesBeside, core = shape.size } = zone.spec.zone as ZoneSpec
  if (stays) return actor
  const targeting = shape.form === 'cube' && power?.target?.aim === 'creature' && power.target
  const beside =
    targeting && goesBeside && spaceBeside(use, targeting, target, core / FEET_PER_SQUARE)
  const { x, y, z } = beside || (targeting ? target : (aim ?? actor))
  const back = targeting
    ? Math.floor((shape.size - (beside ? core : FEET_PER_SQUARE)) / FEET_PER_SQUARE / 2)
    : 0
  return new FractionalPoint(x - back, y - back, z)
}

/** For a zone that only has to lie over its aim. */
export function chosenMiddle({ actor, power, name }: Use, { shape }: ZoneSpec, aim: Point): Point {
  const targeting = power?.target
  if (!targeting?.range) return aim
  const { range } = targeting
  const aimed = boxAt(aim.x, aim.y, 0, 1)
  const middles = (): Box[] =>
    spacesNear(actor, range, 1).filter(
      (space) => feetBetween(space, aimed) <= shape.size && !whyIllegalAim(actor, targeting, space),
    )
  const { x, y } = askForPlace(actor, { cause: name }, middles) ?? aim
  return new FractionalPoint(x, y, aim.z)
}
