import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import type { Box } from '../../board/box.ts'
import { Frontier } from '../../board/frontier.ts'
import { STEP_X, STEP_Y, type Terrain, UNREACHED } from '../../board/terrain.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { costOfClimb, type MoveAllowance } from './allowance.ts'
import type { Goal } from './goal.ts'
import { StepCosts } from './step-costs.ts'

export interface Waypoint extends Box {
  /** What it costs to get here from the start. */
  readonly feet: number
}

/** By `3 * (dy + 1) + dx + 1`: the step that goes that way. */
const STEP_TOWARD = [6, 3, 7, 2, 0, 0, 5, 1, 4]
/** By step: all steps, in the order of how little they turn from it. */
const TURNS = STEP_X.map((dx, step) =>
  [...STEP_X.keys()]
    .map((other) => ({
      other,
      off:
        Math.abs((STEP_X[other] ?? 0) - dx) + Math.abs((STEP_Y[other] ?? 0) - (STEP_Y[step] ?? 0)),
    }))
    .sort((one, other) => one.off - other.off)
    .map(({ other }) => other),
)

/** Finds cheapest ways across one map. */
class Pathfinder {
  readonly stepCosts: StepCosts
  private readonly terrain: Terrain
  private readonly frontier = new Frontier()
  /** Each holds the number of the search that wrote it, which saves clearing them. */
  private readonly visits: Int32Array
  private readonly costs: Int32Array
  private readonly parents: Int32Array
  private searches = 0
  private budget = 0
  private height = 0
  private start = 0
  private mover!: Combatant
  /** The squares that the latest search without a goal settled, nearest first. */
  settled: number[] = []

  constructor(terrain: Terrain) {
    const squares = terrain.width * terrain.height
    this.terrain = terrain
    this.stepCosts = new StepCosts(terrain)
    this.visits = new Int32Array(squares)
    this.costs = new Int32Array(squares)
    this.parents = new Int32Array(squares)
  }

  /**
   * Returns the square that meets the goal, or else the one nearest to it. Without `looksAhead`
   * the search stays within the allowance; with it, it goes on, as if the way would clear by then.
   * It keeps off the `avoided` bits of `HAZARDOUS`.
   */
  search(
    mover: Combatant,
    allowance: MoveAllowance,
    height: number,
    goal?: Goal,
    looksAhead = false,
    avoided = 0,
  ): number {
    this.mover = mover
    this.budget = Math.floor(allowance.feet / FEET_PER_SQUARE)
    this.height = height
    this.start = mover.y * this.terrain.width + mover.x
    this.costs[this.start] = 0
    this.stepCosts.survey(
      mover,
      allowance,
      height,
      looksAhead ? 2 * this.budget + 4 : this.budget + 1,
      avoided,
    )
    const end = goal ? this.followStraightLine(goal, looksAhead) : -1
    return end >= 0 ? end : this.searchOutward(goal, looksAhead)
  }

  private canEndAt(x: number, y: number, cost: number): boolean {
    return cost > this.budget || this.stepCosts.canStopAt(x, y)
  }

  /** Most ways are never hindered. Follows one while each step is plain and gains a square, or else returns −1. */
  private followStraightLine(goal: Goal, looksAhead: boolean): number {
    const { stepCosts, costs, parents, budget, terrain, mover } = this
    let { x, y } = mover
    const box = goal.nearest(x, y)
    let left = goal.estimate(x, y)
    for (let cost = 0; ; ) {
      const square = y * terrain.width + x
      if (goal.isMet(x, y) && this.canEndAt(x, y, cost)) return square
      if (cost > budget && terrain.walls.isEmpty && mover.fight.walls.length === 0) return square
      if (cost + stepCosts.baseCost > budget && !looksAhead) return -1
      const across = Math.sign(Math.max(box.x - x, 0) + Math.min(box.x + box.span - 1 - x, 0))
      const down = Math.sign(Math.max(box.y - y, 0) + Math.min(box.y + box.span - 1 - y, 0))
      const turns = TURNS[STEP_TOWARD[3 * down + across + 4] as number] as number[]
      let next = -1
      for (let at = 0; at < turns.length && next < 0; at++) {
        const step = turns[at] as number
        const toX = x + (STEP_X[step] as number)
        const toY = y + (STEP_Y[step] as number)
        if (
          stepCosts.costOf(x, y, step, cost >= budget) !== stepCosts.baseCost ||
          goal.estimate(toX, toY) >= left
        )
          continue
        if (goal.isMet(toX, toY) && !this.canEndAt(toX, toY, cost + stepCosts.baseCost)) continue
        x = toX
        y = toY
        next = y * terrain.width + x
      }
      if (next < 0) return -1
      left--
      cost += stepCosts.baseCost
      costs[next] = cost
      parents[next] = square
    }
  }

  private searchOutward(goal: Goal | undefined, looksAhead: boolean): number {
    const { frontier, costs, visits, parents, budget, stepCosts } = this
    const { width } = this.terrain
    if (++this.searches === 1 << 29) {
      this.searches = 1
      visits.fill(0)
    }
    const open = this.searches * 2
    let best = this.start
    let bestEstimate = UNREACHED
    if (!goal) this.settled = []
    frontier.clear()
    frontier.push(best, 0)
    visits[best] = open
    while (!frontier.isEmpty) {
      const square = frontier.pop()
      if (visits[square] !== open) continue
      visits[square] = open + 1
      const x = square % width
      const y = (square - x) / width
      const cost = costs[square] as number
      if (!goal) this.settled.push(square)
      else if (this.canEndAt(x, y, cost)) {
        if (goal.isMet(x, y)) return square
        const estimate = goal.estimate(x, y)
        if (estimate < bestEstimate) {
          best = square
          bestEstimate = estimate
        }
      }
      for (let step = 0; step < 8; step++) {
        const toX = x + (STEP_X[step] as number)
        const toY = y + (STEP_Y[step] as number)
        const next = toY * width + toX
        if (next < 0 || next >= visits.length || visits[next] === open + 1) continue
        const total = cost + stepCosts.costOf(x, y, step, cost >= budget)
        if (total === cost || (visits[next] === open && total >= (costs[next] as number))) continue
        const estimate = goal ? goal.estimate(toX, toY) : 0
        if (total + (looksAhead ? -UNREACHED : estimate) > budget) continue
        visits[next] = open
        costs[next] = total
        parents[next] = square
        frontier.push(next, goal ? (total + estimate) * 1024 + goal.drift(toX, toY) : total)
      }
    }
    return best
  }

  /** Whether the mover of the latest search may end a move here. */
  canStopAt(square: number): boolean {
    const x = square % this.terrain.width
    return this.stepCosts.canStopAt(x, (square - x) / this.terrain.width)
  }

  /** The last square on the way to this one that the allowance reaches and the mover can stop on. */
  furthestToward(square: number): number {
    let at = square
    while (at !== this.start && ((this.costs[at] as number) > this.budget || !this.canStopAt(at))) {
      at = this.parents[at] as number
    }
    return at
  }

  /** The way to a settled square, without the start. Height still to gain is gained at the end. */
  pathTo(square: number): Waypoint[] {
    const { width } = this.terrain
    const { span, z: level } = this.mover
    const { height } = this
    let steps = 0
    for (let at = square; at !== this.start; at = this.parents[at] as number) steps++
    const climb = Math.abs(height - level)
    const path = new Array<Waypoint>(Math.max(steps, climb))
    for (let step = path.length, at = square; step > 0; step--) {
      const x = at % width
      const z = level + Math.sign(height - level) * Math.min(step, climb)
      const climbed = step > steps ? (step - steps) * costOfClimb(this.mover) : 0
      const feet = ((this.costs[at] as number) + climbed) * FEET_PER_SQUARE
      path[step - 1] = { x, y: (at - x) / width, z: z | 0, span, feet }
      if (step <= steps) at = this.parents[at] as number
    }
    return path
  }
}

export const pathfinderOf = memoized((terrain: Terrain) => new Pathfinder(terrain))
