import { memoized } from '../../memoized.ts'
import type { Box } from '../board/box.ts'
import { axisGap, gapFrom, type Point } from '../board/box.ts'
import { Frontier } from '../board/frontier.ts'
import { FITS, ROUGH, STEP_X, STEP_Y, type Terrain } from '../board/terrain.ts'
import { holds } from '../resolve/facts.ts'
import { groundOf, zoneTakes } from '../resolve/zones.ts'
import type { Combatant } from '../state/combatant.ts'
import { CONDITION, FEET_PER_SQUARE, KNACK, spanOf } from '../vocabulary/terms.ts'
import { leastSpan, mayJoin, spanAt } from './room.ts'
import type { Stride } from './stride.ts'

/** What other creatures make of a square, for the one that is moving. */
const TAKEN = 1
const CROWDED = 2
const BARRED = 4
const MARK_BITS = 3

/** What a search is looking for. */
export interface Goal {
  /** Squares still to go, at the least. */
  estimate(x: number, y: number): number
  isMet(x: number, y: number): boolean
  /** Favours the straighter of two equally short ways. Smaller is better. */
  drift(x: number, y: number): number
}

export interface Waypoint extends Point {
  /** What it costs to get here from the start. */
  readonly feet: number
}

function isDragging(mover: Combatant): boolean {
  if (mover.caused === 0 || mover.enjoys(KNACK.dragsFreely)) return false
  return mover.doings.some(
    ({ kind, bearer }) =>
      kind.conditions & CONDITION.grappled &&
      bearer.takesRoom &&
      bearer.size > Math.max(0, mover.size - 2),
  )
}

function skimsGround(mover: Combatant, { flies, step }: Stride): boolean {
  return flies || step?.gait === 'jump' || mover.enjoys(KNACK.unhindered)
}

function markFor(mover: Combatant, other: Combatant, { step }: Stride): number {
  if (step?.gait === 'jump' || mayJoin(mover, other)) return 0
  if (mover.sidesWith(other) || other.size === 0) return 0
  if (step?.trample && holds(step.trample.when, mover, other)) return 0
  const isPassable =
    Math.abs(mover.size - other.size) >= 2 ||
    other.is(CONDITION.incapacitated) ||
    mover.enjoys(KNACK.incorporeal) ||
    (mover.enjoys(KNACK.nimble) && other.size > mover.size)
  return isPassable ? CROWDED : BARRED
}

/**
 * Finds cheapest ways across one map. A flier makes any change of height in the first steps of a
 * move, so the search is flat, and counts every creature in the band of heights that it sweeps.
 */
export class Pathfinder {
  private readonly terrain: Terrain
  private readonly frontier = new Frontier()
  /** Each holds the number of the search that wrote it, which saves clearing them. */
  private readonly marks: Int32Array
  private readonly visits: Int32Array
  private readonly costs: Int32Array
  private readonly parents: Int32Array
  private searches = 0
  private budget = 0
  private height = 0
  private start = 0
  private startHeight = 0
  private mover!: Combatant
  /** The squares that the latest search settled, nearest first. */
  readonly settled: number[] = []

  constructor(terrain: Terrain) {
    const squares = terrain.width * terrain.height
    this.terrain = terrain
    this.marks = new Int32Array(squares)
    this.visits = new Int32Array(squares)
    this.costs = new Int32Array(squares)
    this.parents = new Int32Array(squares)
  }

  /**
   * Returns the square that meets the goal, or else the one nearest to it. Without `looksAhead`
   * the search stays within the stride; with it, it goes on, as if the way would clear by then.
   */
  search(
    mover: Combatant,
    stride: Stride,
    height: number,
    goal?: Goal,
    looksAhead = false,
  ): number {
    this.begin(mover, stride, height)
    const { frontier, costs, visits, parents, budget, terrain } = this
    const { width } = terrain
    const roomy = terrain.masksFor(spanOf(mover.size))
    const tight = terrain.masksFor(leastSpan(mover))
    const isGhostly = mover.enjoys(KNACK.incorporeal)
    const rough = skimsGround(mover, stride) ? 0 : ROUGH
    const squeezes = !mover.enjoys(KNACK.amorphous)
    const toll = 1 + (mover.is(CONDITION.prone) ? 1 : 0) + (isDragging(mover) ? 1 : 0)
    const fears = mover.is(CONDITION.frightened) ? fearsOf(mover) : undefined
    const open = this.searches * 2
    let best = this.start
    let bestEstimate = Number.POSITIVE_INFINITY

    while (!frontier.isEmpty) {
      const square = frontier.pop()
      if (visits[square] !== open) continue
      visits[square] = open + 1
      this.settled.push(square)
      const x = square % width
      const y = (square - x) / width
      const cost = costs[square] ?? 0
      if (goal && (cost > budget || this.canStopAt(square))) {
        if (goal.isMet(x, y)) return square
        const estimate = goal.estimate(x, y)
        if (estimate < bestEstimate) [best, bestEstimate] = [square, estimate]
      }
      for (let step = 0; step < 8; step++) {
        const toX = x + (STEP_X[step] ?? 0)
        const toY = y + (STEP_Y[step] ?? 0)
        const next = toY * width + toX
        const isOpen = ((tight[square] ?? 0) & (1 << step)) !== 0
        if (!isOpen && !(isGhostly && terrain.inBounds(toX, toY, mover.span))) continue
        if (visits[next] === open + 1) continue
        const mark = this.markAt(next)
        if (mark & BARRED && cost < budget) continue
        if (fears && approaches(mover, fears, x, y, toX, toY)) continue
        const isSqueezed = squeezes && ((roomy[square] ?? 0) & (1 << step)) === 0
        const ground = (roomy[next] ?? 0) & FITS ? roomy[next] : tight[next]
        const isSlow = !isOpen || isSqueezed || (ground ?? 0) & rough || mark & (CROWDED | BARRED)
        const total = cost + toll + (isSlow ? 1 : 0)
        if (total > budget && !looksAhead) continue
        if (visits[next] === open && total >= (costs[next] ?? 0)) continue
        visits[next] = open
        costs[next] = total
        parents[next] = square
        const rank = goal ? (total + goal.estimate(toX, toY)) * 1024 + goal.drift(toX, toY) : total
        frontier.push(next, rank)
      }
    }
    return best
  }

  /** Whether the mover of the latest search may end a move here. */
  canStopAt(square: number): boolean {
    const { width } = this.terrain
    if (this.markAt(square) & TAKEN) return false
    return spanAt(this.mover, square % width, Math.floor(square / width)) > 0
  }

  /** The last square on the way to this one that the stride reaches and the mover can stop on. */
  furthestToward(square: number): number {
    let at = square
    while (at !== this.start && ((this.costs[at] ?? 0) > this.budget || !this.canStopAt(at))) {
      at = this.parents[at] ?? this.start
    }
    return at
  }

  /** The way to a settled square, without the start. Height still to gain is gained at the end. */
  pathTo(square: number): Waypoint[] {
    const { width } = this.terrain
    const squares: number[] = []
    for (let at = square; at !== this.start; at = this.parents[at] ?? this.start) squares.push(at)
    const path: Waypoint[] = []
    let z = this.startHeight
    let feet = 0
    while (squares.length > 0 || z !== this.height) {
      const next = squares.pop()
      const at = next ?? square
      z += Math.sign(this.height - z)
      feet = next === undefined ? feet + FEET_PER_SQUARE : (this.costs[at] ?? 0) * FEET_PER_SQUARE
      path.push({ x: at % width, y: Math.floor(at / width), z, feet })
    }
    return path
  }

  private markAt(square: number): number {
    const mark = this.marks[square] ?? 0
    return mark >> MARK_BITS === this.searches ? mark & (TAKEN | CROWDED | BARRED) : 0
  }

  private begin(mover: Combatant, stride: Stride, height: number): void {
    if (++this.searches === 1 << (31 - MARK_BITS)) {
      this.searches = 1
      this.marks.fill(0)
      this.visits.fill(0)
    }
    this.mover = mover
    this.budget = Math.floor(stride.feet / FEET_PER_SQUARE)
    this.height = height
    this.startHeight = mover.z
    this.start = mover.y * this.terrain.width + mover.x
    this.settled.length = 0
    this.frontier.clear()
    this.frontier.push(this.start, 0)
    this.visits[this.start] = this.searches * 2
    this.costs[this.start] = 0
    const span = spanOf(mover.size)
    const low = Math.min(mover.z, height)
    const band = Math.abs(mover.z - height) + span
    for (const other of mover.fight.creatures) {
      if (other === mover || !other.takesRoom || axisGap(low, band, other.z, other.span) > 0)
        continue
      const isInTheWay = axisGap(height, span, other.z, other.span) === 0 && !mayJoin(mover, other)
      this.markAround(other, span, markFor(mover, other, stride) | (isInTheWay ? TAKEN : 0))
    }
    if (mover.fight.turn.zones === 0 || skimsGround(mover, stride)) return
    for (const zone of mover.fight.zones) {
      if (!zone.spec.zone?.difficult || !zoneTakes(zone, mover)) continue
      for (const square of groundOf(zone)) this.markAround(square, span, CROWDED)
    }
  }

  /** Marks each square where the mover's top-left corner would put it over `other`. */
  private markAround(other: Box, span: number, mark: number): void {
    const { width } = this.terrain
    const { x: left, y: top, span: otherSpan } = other
    for (let y = Math.max(0, top - span + 1); y < top + otherSpan; y++) {
      for (let x = Math.max(0, left - span + 1); x < left + otherSpan; x++) {
        const square = y * width + x
        const taken = span === 1 ? span : spanAt(this.mover, x, y)
        if (x + taken <= left || y + taken <= top) continue
        this.marks[square] = (this.searches << MARK_BITS) | this.markAt(square) | mark
      }
    }
  }
}

export function fearsOf(mover: Combatant): Combatant[] {
  return mover.effects
    .filter(
      ({ kind, source }) =>
        kind.conditions & CONDITION.frightened && source !== mover && source.isHere,
    )
    .map(({ source }) => source)
}

function approaches(
  { z, span }: Combatant,
  fears: readonly Combatant[],
  x: number,
  y: number,
  toX: number,
  toY: number,
): boolean {
  return fears.some((fear) => gapFrom(toX, toY, z, span, fear) < gapFrom(x, y, z, span, fear))
}

export const pathfinderOf = memoized((terrain: Terrain) => new Pathfinder(terrain))
