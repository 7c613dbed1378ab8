import { axisGap, type Box, boxAt, gapFrom } from '../../board/box.ts'
import { FITS, OVER_PIT, ROUGH, STEP_X, STEP_Y, type Terrain } from '../../board/terrain.ts'
import type { Wall } from '../../board/wall.ts'
import type { ZoneSpec } from '../../schema/effect.ts'
import { CROSSES_FREELY, groundOf } from '../../schema/map.ts'
import { CONDITION, FEET_PER_SQUARE, spanOf } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { holds } from '../facts.ts'
import { wallsBarring } from '../walls.ts'
import { fearedZoneOf, groundOfZone, zoneTakes } from '../zones.ts'
import { costOfClimb, type MoveAllowance } from './allowance.ts'
import { hasHandhold } from './handholds.ts'
import { leastSpan, mayJoin, passesWalls, spanAt } from './room.ts'

/** What other creatures make of a square, for the one that is moving. */
const TAKEN = 1
const CROWDED = 2
const BARRED = 4
const OVERGROWN = 8
const WINDY = 16
const MARK_BITS = 5

function isDragging(mover: Combatant): boolean {
  if (mover.causedEffects.length === 0 || mover.flags.dragsFreely) return false
  return mover.causedEffects.some(
    ({ kind, bearer }) =>
      kind.conditions & CONDITION.grappled &&
      bearer.occupiesSpace &&
      bearer.status.size > Math.max(0, mover.status.size - 2),
  )
}

function markFor(mover: Combatant, other: Combatant, { step }: MoveAllowance): number {
  if (mover.sidesWith(other) || other.status.size === 0 || mover.status.isApart) return 0
  if (step?.gait === 'jump' || mayJoin(mover, other)) return 0
  if (step?.trample && holds(step.trample.when, mover, other)) return 0
  const isPassable =
    Math.abs(mover.status.size - other.status.size) >= 2 ||
    other.is(CONDITION.incapacitated) ||
    mover.flags.incorporeal ||
    (mover.flags.nimble && other.status.size > mover.status.size)
  return isPassable ? CROWDED : BARRED
}

/** An engulfing move may end on a creature, since that one is then either inside or aside. */
function engulfs(mover: Combatant, other: Combatant, { step }: MoveAllowance): boolean {
  const first = step?.trample?.steps[0]
  return first?.do === 'save' && !!first.stepsAside && holds(step?.trample?.when, mover, other)
}

export function fearsOf(mover: Combatant): Box[] {
  return mover.effects.flatMap((effect) => {
    const { kind, source } = effect
    if (!(kind.conditions & CONDITION.frightened) || source === mover) return []
    return [source.isHere ? source : [], fearedZoneOf(effect) ?? []].flat()
  })
}

/**
 * What each step costs one mover, as things stand. A flier makes any change of height in the first
 * steps of a move, so this is flat, and counts every creature in the band of heights that it sweeps.
 */
export class StepCosts {
  /** The cost of a step over open ground, in squares. */
  baseCost = 1
  private readonly terrain: Terrain
  /** Each holds the number of the survey that wrote it, which saves clearing them. */
  private readonly marks: Int32Array
  private surveys = 0
  private mover!: Combatant
  private roomy: Uint16Array
  private tight: Uint16Array
  private passesWalls = false
  /** The bits of `HAZARDOUS` that it does not step on. */
  private avoided = 0
  /** In squares, of the widest pit that it can jump. Below 0 if pits are nothing to it. */
  private jump = -1
  private squeezes = true
  private rough = 0
  private fears: readonly Box[] | undefined = undefined
  /** Those that magic has raised and that bar it, and the height at which it meets them. */
  private walls: readonly Wall[] | undefined = undefined
  private level = 0
  /** For one that levitates: the heights at which it needs something to hold on to. */
  private heights: readonly number[] | undefined = undefined
  /** Where a wind that it may be in blows from. */
  private upwind: Box | undefined = undefined

  constructor(terrain: Terrain) {
    this.terrain = terrain
    this.marks = new Int32Array(terrain.width * terrain.height)
    this.roomy = terrain.openDirectionsFor(1)
    this.tight = this.roomy
  }

  /** Only creatures within `within` squares are looked at. */
  survey(
    mover: Combatant,
    allowance: MoveAllowance,
    height: number,
    within: number,
    avoided: number,
  ): void {
    if (++this.surveys === 1 << (30 - MARK_BITS)) {
      this.surveys = 1
      this.marks.fill(0)
    }
    const span = spanOf(mover.status.size)
    const { isApart, jump } = mover.status
    const isUnhindered = isApart || mover.flags.unhindered || mover.flags.ignoresDifficultTerrain
    const skims = isUnhindered || allowance.flies || allowance.step?.gait === 'jump'
    const crossesFreely = mover.flags[CROSSES_FREELY[groundOf(this.terrain.map)]]
    this.mover = mover
    this.roomy = this.terrain.openDirectionsFor(span)
    this.tight = this.terrain.openDirectionsFor(leastSpan(mover))
    this.passesWalls = passesWalls(mover)
    this.squeezes = !mover.flags.amorphous && !isUnhindered
    this.rough = skims || crossesFreely ? 0 : ROUGH
    this.avoided = avoided
    const leap =
      allowance.step?.gait === 'jump' ? allowance.feet : mover.is(CONDITION.prone) ? 0 : jump
    this.jump =
      !this.terrain.hasPits || allowance.flies || isApart
        ? -1
        : Math.max(0, Math.floor(leap / FEET_PER_SQUARE))
    this.baseCost =
      costOfClimb(mover) + (mover.is(CONDITION.prone) ? 1 : 0) + (isDragging(mover) ? 1 : 0)
    this.fears = mover.is(CONDITION.frightened) ? fearsOf(mover) : undefined
    const { x, y, z, fight } = mover
    const low = Math.min(z, height)
    const band = Math.abs(z - height) + span
    this.walls = fight.walls.length > 0 ? wallsBarring(mover) : undefined
    this.level = low
    this.heights = mover.flags.levitating ? [z, height] : undefined
    for (let place = 0; place < fight.creatures.length; place++) {
      const other = fight.creatures[place] as Combatant
      if (other === mover || !other.occupiesSpace) continue
      const { x: left, y: top, z: level, span: side } = other
      if (axisGap(x, span, left, side) > within || axisGap(y, span, top, side) > within) continue
      if (axisGap(low, band, level, side) > 0) continue
      const isInTheWay = axisGap(height, span, level, side) === 0 && !mayJoin(mover, other)
      this.markAround(
        left,
        top,
        side,
        span,
        (markFor(mover, other, allowance) & ~(isUnhindered ? CROWDED : 0)) |
          (isInTheWay && !engulfs(mover, other, allowance) ? TAKEN : 0),
      )
    }
    if (isApart) return
    for (const zone of fight.zones) {
      const { difficult, overgrown, fillsAir, icy, solid, headwind, when } = zone.spec
        .zone as ZoneSpec
      if (solid) {
        const core = zone.layout.centre
        if (axisGap(low, band, core.z, core.span) === 0)
          this.markAround(core.x, core.y, core.span, span, BARRED | TAKEN)
      }
      if (headwind && zone.source !== mover) {
        this.upwind = zone.source
        for (const square of groundOfZone(zone, height))
          this.markAround(square.x, square.y, 1, span, WINDY)
      }
      const isAbove = allowance.flies || allowance.step?.gait === 'jump'
      if (
        !difficult ||
        (isUnhindered && !overgrown) ||
        (isAbove && !fillsAir) ||
        (icy && mover.flags.iceWalk)
      )
        continue
      if (!zoneTakes(zone, mover) || !holds(when, zone.source, mover)) continue
      for (const square of groundOfZone(zone, height))
        this.markAround(square.x, square.y, 1, span, overgrown ? OVERGROWN : CROWDED)
    }
  }

  /** In squares, or 0 if the step can't be taken. With `isLater`, a foe in the way is taken to have gone by then. */
  costOf(x: number, y: number, step: number, isLater: boolean): number {
    const { terrain, roomy, tight } = this
    const toX = x + (STEP_X[step] as number)
    const toY = y + (STEP_Y[step] as number)
    const square = y * terrain.width + x
    const next = toY * terrain.width + toX
    const isOpen = ((tight[square] as number) & (1 << step)) !== 0
    if (!isOpen && !(this.passesWalls && terrain.inBounds(toX, toY, this.mover.span))) return 0
    const mark = this.markAt(next)
    if ((mark & BARRED && !isLater) || (this.fears && this.nearsFear(x, y, toX, toY))) return 0
    if (this.walls && this.meetsWall(x, y, toX, toY)) return 0
    if (this.heights && !this.hasHandholds(toX, toY)) return 0
    const isSqueezed = this.squeezes && ((roomy[square] as number) & (1 << step)) === 0
    const ground = ((roomy[next] as number) & FITS ? roomy[next] : tight[next]) as number
    if (ground & this.avoided || (this.jump >= 0 && !this.clearsPits(x, y, step))) return 0
    const cost = this.baseCost + (mark & WINDY && this.isUpwind(x, y, toX, toY) ? 1 : 0)
    if (mark & OVERGROWN) return cost + 3
    const isInWall = !isOpen && !this.mover.status.isApart
    return (
      cost + (isInWall || isSqueezed || ground & this.rough || mark & (CROWDED | BARRED) ? 1 : 0)
    )
  }

  canStopAt(x: number, y: number): boolean {
    const square = y * this.terrain.width + x
    if (this.markAt(square) & TAKEN) return false
    if ((this.jump >= 0 || this.mover.flags.underground) && this.isOverPit(x, y)) return false
    return ((this.roomy[square] as number) & FITS) !== 0 || spanAt(this.mover, x, y) > 0
  }

  private isOverPit(x: number, y: number): boolean {
    const { terrain, mover } = this
    return (
      terrain.inBounds(x, y, 1) &&
      (terrain.hazardsAt(x, y, spanAt(mover, x, y) || 1) & OVER_PIT) !== 0
    )
  }

  /** A step may touch a pit only as part of a straight jump from one side of it to the other. */
  private clearsPits(x: number, y: number, step: number): boolean {
    const [dx, dy] = [STEP_X[step] as number, STEP_Y[step] as number]
    let [behind, ahead] = [0, 0]
    while (this.isOverPit(x - behind * dx, y - behind * dy)) behind++
    while (this.isOverPit(x + (ahead + 1) * dx, y + (ahead + 1) * dy)) ahead++
    if (behind + ahead === 0) return true
    const hasGround = (squares: number): boolean =>
      spanAt(this.mover, x + squares * dx, y + squares * dy) > 0
    return behind + ahead <= this.jump && hasGround(-behind) && hasGround(ahead + 1)
  }

  private meetsWall(x: number, y: number, toX: number, toY: number): boolean {
    const {
      level,
      mover: { span },
    } = this
    return !!this.walls?.some(
      (wall) =>
        wall.isNear(x, y, span + 1) &&
        wall.isOnStep(boxAt(x, y, level, span), boxAt(toX, toY, level, span)),
    )
  }

  private hasHandholds(x: number, y: number): boolean {
    return !!this.heights?.every((z) => hasHandhold(this.mover, { x, y, z }))
  }

  private isUpwind(x: number, y: number, toX: number, toY: number): boolean {
    const {
      upwind,
      mover: { z, span },
    } = this
    return !!upwind && gapFrom(toX, toY, z, span, upwind) < gapFrom(x, y, z, span, upwind)
  }

  private nearsFear(x: number, y: number, toX: number, toY: number): boolean {
    const { z, span } = this.mover
    return !!this.fears?.some(
      (fear) => gapFrom(toX, toY, z, span, fear) < gapFrom(x, y, z, span, fear),
    )
  }

  private markAt(square: number): number {
    const mark = this.marks[square] as number
    return mark >> MARK_BITS === this.surveys
      ? mark & (TAKEN | CROWDED | BARRED | OVERGROWN | WINDY)
      : 0
  }

  /** Marks each square where the mover's top-left corner would put it over another space. */
  private markAround(left: number, top: number, side: number, span: number, mark: number): void {
    const { width } = this.terrain
    for (let y = Math.max(0, top - span + 1); y < top + side; y++) {
      for (let x = Math.max(0, left - span + 1); x < left + side; x++) {
        const square = y * width + x
        const taken =
          (this.roomy[square] as number) & FITS || span === 1 ? span : spanAt(this.mover, x, y)
        if (x + taken <= left || y + taken <= top) continue
        this.marks[square] = (this.surveys << MARK_BITS) | this.markAt(square) | mark
      }
    }
  }
}
