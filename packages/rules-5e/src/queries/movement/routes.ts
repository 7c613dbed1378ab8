import {
  type Box,
  boxAt,
  boxOf,
  gapBetween,
  gapFrom,
  isWhole,
  type Point,
} from '../../board/box.ts'
import { TOTAL_COVER } from '../../board/sightlines.ts'
import { CONDITION, FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { harmfulGroundFor } from '../ground.ts'
import { isInAntimagic } from '../magic-barriers.ts'
import { feelsTremorsOf, perceivesPlace, sees } from '../senses.ts'
import { isPathBarred } from '../walls.ts'
import { costOfClimb, type MoveAllowance } from './allowance.ts'
import { Goal } from './goal.ts'
import { isBesideWall } from './handholds.ts'
import type { Waypoint } from './pathfinder.ts'
import { pathfinderOf } from './pathfinder.ts'
import { hasRoomAt, highestFor, spanAt } from './room.ts'
import { fearsOf } from './step-costs.ts'

/** The nearest height to `wanted` that the allowance allows. */
export function heightWithin(mover: Combatant, allowance: MoveAllowance, wanted: number): number {
  if (!allowance.flies) return mover.z
  const climb = Math.floor(allowance.feet / FEET_PER_SQUARE / costOfClimb(mover))
  const z = Math.max(0, mover.z - climb, Math.min(wanted, mover.z + climb, highestFor(mover)))
  if (!mover.flags.levitating) return z
  return isBesideWall(mover, mover) && isBesideWall(mover, { x: mover.x, y: mover.y, z })
    ? z
    : mover.z
}

/** What a way should keep off if it can, as bits of `HAZARDOUS`. */
function avoidedBy(mover: Combatant, height: number): number {
  return mover.fight.terrain.hasHazards && height === 0 ? harmfulGroundFor(mover) : 0
}

/** How far the allowance gets on the way to within `range` squares of any of the targets. */
export function approach(
  mover: Combatant,
  allowance: MoveAllowance,
  targets: readonly Box[],
  range: number,
  height = mover.z,
): Point | undefined {
  const { fight } = mover
  const pathfinder = pathfinderOf(fight.terrain)
  const goal = new Goal(mover, targets.map(boxOf), range)
  const avoided = avoidedBy(mover, height)
  let found = pathfinder.search(mover, allowance, height, goal, true, avoided)
  const { width } = fight.terrain
  if (avoided !== 0 && !goal.isMet(found % width, Math.floor(found / width)))
    found = pathfinder.search(mover, allowance, height, goal, true)
  const square = pathfinder.furthestToward(found)
  let path = pathfinder.pathTo(square)
  // Slow ground may leave too little for the change of height.
  if (!isWithin(allowance, path)) path = pathfinder.pathTo(mover.y * fight.terrain.width + mover.x)
  const end = path.at(-1)
  // The search is flat, so it does not see a roof in the way of a climb.
  if (end && fight.walls.length > 0 && !walkingRoute(mover, allowance, end, 0)) return undefined
  return end && pathfinder.stepCosts.canStopAt(end.x, end.y)
    ? { x: end.x, y: end.y, z: end.z }
    : undefined
}

function isWithin({ feet }: MoveAllowance, path: readonly Waypoint[]): boolean {
  return path.length > 0 && (path[path.length - 1] as Waypoint).feet <= feet
}

/** Whether each square of the way brings the mover nearer. */
export function headsStraightFor(mover: Combatant, to: Point, other: Box): boolean {
  const steps = Math.max(Math.abs(to.x - mover.x), Math.abs(to.y - mover.y))
  return gapBetween(mover, other) - gapFrom(to.x, to.y, to.z, mover.span, other) >= steps
}

function headsStraightForFoe(mover: Combatant, to: Point): boolean {
  return mover.fight.creatures.some(
    (foe) =>
      mover.opposes(foe) &&
      foe.isHere &&
      headsStraightFor(mover, to, foe) &&
      (sees(mover, foe) || feelsTremorsOf(mover, foe)),
  )
}

function teleportRoute(
  mover: Combatant,
  allowance: MoveAllowance,
  to: Point,
): Waypoint[] | undefined {
  const box = boxAt(to.x, to.y, to.z, spanAt(mover, to.x, to.y))
  const squares = Math.max(
    Math.abs(to.x - mover.x),
    Math.abs(to.y - mover.y),
    Math.abs(to.z - mover.z),
  )
  if (squares * FEET_PER_SQUARE > allowance.feet || !hasRoomAt(mover, to)) return undefined
  if (mover.flags.noMagic || isInAntimagic(mover.fight, box)) return undefined
  const floor = mover.fight.terrain.floorAt(to.x, to.y, box.span)
  if (to.z < 0 || (to.z > floor && mover.status.fly === 0)) return undefined
  const { sender = mover } = allowance
  const isSeen =
    allowance.step?.unseen ||
    (sender.fight.sightlines.cover(sender.x, sender.y, sender.span, box) !== TOTAL_COVER &&
      !sender.flags.swallowed &&
      perceivesPlace(sender, box))
  const nearsFear =
    sender === mover &&
    mover.is(CONDITION.frightened) &&
    fearsOf(mover).some((fear) => gapBetween(box, fear) < gapBetween(mover, fear))
  return isSeen && !nearsFear
    ? [{ x: box.x, y: box.y, z: box.z, span: box.span, feet: 0 }]
    : undefined
}

/** A way that was found in the decision under way, which the tactic, `whyIllegal` and `walk` all ask for. */
export interface KnownRoute {
  readonly mover: Combatant
  readonly allowance: MoveAllowance
  readonly to: Point
  readonly path: Waypoint[] | undefined
}

/** The cheapest way to a place, around fire and acid if the allowance allows that. Moves and their previews both use it. */
export function routeTo(
  mover: Combatant,
  allowance: MoveAllowance,
  to: Point,
): Waypoint[] | undefined {
  const known = mover.fight.knownRoute
  const isSameAllowance =
    known?.allowance.feet === allowance.feet &&
    known.allowance.flies === allowance.flies &&
    known.allowance.step === allowance.step
  if (isSameAllowance && known.to === to && known.mover === mover) return known.path
  const path = findRoute(mover, allowance, to)
  mover.fight.knownRoute = { mover, allowance, to, path }
  return path
}

function findRoute(mover: Combatant, allowance: MoveAllowance, to: Point): Waypoint[] | undefined {
  const { terrain } = mover.fight
  if (!isWhole(to) || !terrain.inBounds(to.x, to.y, 1)) return undefined
  if (allowance.places) {
    const place = allowance.places.find(({ x, y }) => x === to.x && y === to.y)
    return place && [{ x: place.x, y: place.y, z: place.z, span: 1, feet: 0 }]
  }
  if (to.x === mover.x && to.y === mover.y && to.z === mover.z) return undefined
  if (allowance.step?.toward === 'foe' && !headsStraightForFoe(mover, to)) return undefined
  if (allowance.step?.gait === 'teleport') return teleportRoute(mover, allowance, to)
  if (to.z !== heightWithin(mover, allowance, to.z)) return undefined
  const avoided = avoidedBy(mover, to.z)
  return (
    (avoided === 0 ? undefined : walkingRoute(mover, allowance, to, avoided)) ??
    walkingRoute(mover, allowance, to, 0)
  )
}

function walkingRoute(
  mover: Combatant,
  allowance: MoveAllowance,
  to: Point,
  avoided: number,
): Waypoint[] | undefined {
  const { terrain } = mover.fight
  const pathfinder = pathfinderOf(terrain)
  const square = to.y * terrain.width + to.x
  const goal = new Goal(mover, [boxAt(to.x, to.y, to.z, 1)], -1)
  if (pathfinder.search(mover, allowance, to.z, goal, false, avoided) !== square) return undefined
  const path = pathfinder.canStopAt(square) ? pathfinder.pathTo(square) : []
  if (mover.fight.walls.length > 0 && isPathBarred(mover, mover, path)) return undefined
  return isWithin(allowance, path) ? path : undefined
}

/** Every place at this height that a walk, a flight or a jump of this allowance can end on. */
export function reachable(mover: Combatant, allowance: MoveAllowance, height = mover.z): Point[] {
  const { terrain } = mover.fight
  const pathfinder = pathfinderOf(terrain)
  pathfinder.search(mover, allowance, height)
  return pathfinder.settled
    .filter((square) => pathfinder.canStopAt(square))
    .map((square) => ({
      x: square % terrain.width,
      y: Math.floor(square / terrain.width),
      z: height,
    }))
}
