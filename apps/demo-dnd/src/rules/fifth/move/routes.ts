import { axisGap, type Box, boxAt, boxOf, gapBetween, gapFrom, type Point } from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { sees } from '../resolve/senses.ts'
import type { Combatant } from '../state/combatant.ts'
import { CONDITION, FEET_PER_SQUARE } from '../vocabulary/terms.ts'
import { fearsOf, type Goal, pathfinderOf, type Waypoint } from './paths.ts'
import { hasRoomAt, highestFor, spanAt } from './room.ts'
import type { Stride } from './stride.ts'

/** To be within `range` squares of any of the boxes, with a line to it. */
class Near implements Goal {
  private readonly mover: Combatant
  private readonly span: number
  private readonly boxes: readonly Box[]
  private readonly range: number

  constructor(mover: Combatant, boxes: readonly Box[], range: number) {
    this.mover = mover
    this.span = mover.span
    this.boxes = boxes
    this.range = range
  }

  private gap(x: number, y: number, span: number, box: Box): number {
    return Math.max(axisGap(x, span, box.x, box.span), axisGap(y, span, box.y, box.span))
  }

  estimate(x: number, y: number): number {
    let least = Number.POSITIVE_INFINITY
    for (const box of this.boxes) least = Math.min(least, this.gap(x, y, this.span, box))
    return Math.max(0, least - this.range)
  }

  drift(x: number, y: number): number {
    let least = 1023
    for (const box of this.boxes) {
      least = Math.min(
        least,
        axisGap(x, this.span, box.x, box.span) + axisGap(y, this.span, box.y, box.span),
      )
    }
    return least
  }

  isMet(x: number, y: number): boolean {
    const { sightlines } = this.mover.fight
    const span = spanAt(this.mover, x, y)
    for (const box of this.boxes) {
      if (this.gap(x, y, span, box) > this.range || span === 0) continue
      if (sightlines.cover(x, y, span, box) !== TOTAL_COVER) return true
    }
    return false
  }
}

class At implements Goal {
  private readonly to: Point

  constructor(to: Point) {
    this.to = to
  }

  estimate(x: number, y: number): number {
    return Math.max(Math.abs(x - this.to.x), Math.abs(y - this.to.y))
  }

  drift(x: number, y: number): number {
    return Math.abs(x - this.to.x) + Math.abs(y - this.to.y)
  }

  isMet(x: number, y: number): boolean {
    return x === this.to.x && y === this.to.y
  }
}

/** The nearest height to `wanted` that the stride allows. */
export function heightWithin(mover: Combatant, stride: Stride, wanted: number): number {
  if (!stride.flies) return mover.z
  const climb = Math.floor(stride.feet / FEET_PER_SQUARE)
  return Math.max(0, mover.z - climb, Math.min(wanted, mover.z + climb, highestFor(mover)))
}

/** How far the stride gets on the way to within `range` squares of any of the targets. */
export function approach(
  mover: Combatant,
  stride: Stride,
  targets: readonly Box[],
  range: number,
  height = mover.z,
): Point | undefined {
  const { terrain } = mover.fight
  const pathfinder = pathfinderOf(terrain)
  const goal = new Near(mover, targets.map(boxOf), range)
  let square = pathfinder.furthestToward(pathfinder.search(mover, stride, height, goal, true))
  // Slow ground may leave too little for the change of height.
  const feet = height === mover.z ? 0 : (pathfinder.pathTo(square).at(-1)?.feet ?? 0)
  if (feet > stride.feet) square = mover.y * terrain.width + mover.x
  const to = { x: square % terrain.width, y: Math.floor(square / terrain.width), z: height }
  const isMove = to.x !== mover.x || to.y !== mover.y || to.z !== mover.z
  return isMove && pathfinder.canStopAt(square) ? to : undefined
}

function headsStraightForFoe(mover: Combatant, to: Point): boolean {
  const steps = Math.max(Math.abs(to.x - mover.x), Math.abs(to.y - mover.y))
  return mover.fight.creatures.some(
    (foe) =>
      mover.opposes(foe) &&
      foe.isHere &&
      gapBetween(mover, foe) - gapFrom(to.x, to.y, to.z, mover.span, foe) >= steps &&
      sees(mover, foe),
  )
}

function blinkTo(mover: Combatant, stride: Stride, to: Point): Waypoint[] | undefined {
  const box = boxAt(to.x, to.y, to.z, spanAt(mover, to.x, to.y))
  const squares = Math.max(
    Math.abs(to.x - mover.x),
    Math.abs(to.y - mover.y),
    Math.abs(to.z - mover.z),
  )
  if (squares * FEET_PER_SQUARE > stride.feet || !hasRoomAt(mover, to)) return undefined
  if (to.z > 0 && mover.fly === 0) return undefined
  const isSeen = mover.fight.sightlines.cover(mover.x, mover.y, mover.span, box) !== TOTAL_COVER
  const isBlind = mover.is(CONDITION.blinded) && !mover.sheet.senses?.blindsight
  const nearsFear = fearsOf(mover).some((fear) => gapBetween(box, fear) < gapBetween(mover, fear))
  return isSeen && !isBlind && !nearsFear ? [{ ...to, feet: 0 }] : undefined
}

/** The cheapest way to a place, if the stride allows it. Moves and their previews both use it. */
export function routeTo(mover: Combatant, stride: Stride, to: Point): Waypoint[] | undefined {
  const { terrain } = mover.fight
  if (![to.x, to.y, to.z].every(Number.isInteger) || !terrain.inBounds(to.x, to.y, 1))
    return undefined
  if (to.x === mover.x && to.y === mover.y && to.z === mover.z) return undefined
  if (stride.step?.toward === 'foe' && !headsStraightForFoe(mover, to)) return undefined
  if (stride.step?.gait === 'teleport') return blinkTo(mover, stride, to)
  if (to.z !== heightWithin(mover, stride, to.z)) return undefined
  const pathfinder = pathfinderOf(terrain)
  const square = to.y * terrain.width + to.x
  if (pathfinder.search(mover, stride, to.z, new At(to)) !== square) return undefined
  const path = pathfinder.canStopAt(square) ? pathfinder.pathTo(square) : []
  return (path.at(-1)?.feet ?? Number.POSITIVE_INFINITY) <= stride.feet ? path : undefined
}

/** Every place at this height that a walk, a flight or a jump of this stride can end on. */
export function reachable(mover: Combatant, stride: Stride, height = mover.z): Point[] {
  const { terrain } = mover.fight
  const pathfinder = pathfinderOf(terrain)
  pathfinder.search(mover, stride, height)
  return pathfinder.settled
    .filter((square) => pathfinder.canStopAt(square))
    .map((square) => ({
      x: square % terrain.width,
      y: Math.floor(square / terrain.width),
      z: height,
    }))
}
