import { Area, isWallShape } from '@encounter-lab/rules-5e/board/area.ts'
import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxOf, centreOf, FractionalPoint, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { originOf, whyIllegalAim } from '@encounter-lab/rules-5e/queries/legal-aims.ts'
import { chooseAmong, mayCatch } from '@encounter-lab/rules-5e/queries/targets.ts'
import { isWalledOff } from '@encounter-lab/rules-5e/queries/walls.ts'
import { zoneHolds, zoneNamed } from '@encounter-lab/rules-5e/queries/zones.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { ROLL } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import { NO_FLAGS } from '@encounter-lab/rules-5e/state/flags.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import type { Evaluator } from '../estimate/expected-outcome.ts'
import { Forecast } from '../estimate/forecast.ts'
import { leastBy } from '../least.ts'
import type { Option } from './aiming.ts'
import { optionOf } from './aiming.ts'
import type { AreaTarget } from './placement.ts'
import { bestPlacement, ROUNDING } from './placement.ts'
import type { PowerInfo } from './power-info.ts'
import { bestWall } from './walls.ts'

/** Bounds the work of aiming into a crowd. */
const MOST_ENEMIES = 6
/** In feet. A larger area is simply aimed at a foe, since scoring every aim would take too long. */
const LARGEST_PLACED = 120

/** Whether a static estimate is all that a forecast would say about a creature. */
function isPlainTarget(actor: Combatant, target: Combatant): boolean {
  const { compiled } = target
  return (
    (target.status.rolls & ROLL.save) === 0 &&
    (actor.status.rolls & ROLL.dc) === 0 &&
    (actor.fight.catalogue.auras & ROLL.save) === 0 &&
    target.flags === NO_FLAGS &&
    target.status.conditions === 0 &&
    target.status.resistant === compiled.resistant &&
    target.status.immune === compiled.immune &&
    !compiled.sheet.legendary
  )
}

/** What it is worth to have one creature in a power's area. Cover is left out, since it hangs on the aim. */
function worthInArea(
  actor: Combatant,
  info: PowerInfo,
  target: Combatant,
  evaluator: Evaluator,
): number {
  const { power, shares } = info
  const first = power.opening[0]
  const moved = first?.do === 'moveZone' ? zoneNamed(actor, first.name) : undefined
  if (moved && zoneHolds(moved, target)) return 0
  if (evaluator.expectsToEscape(target, power)) return 0
  const isStaticExact =
    info.isAid ||
    (info.isPlain && (power.harms || target.effects.length === 0) && isPlainTarget(actor, target))
  if (isStaticExact && actor.fight.walls.length === 0)
    return evaluator.weigh(target, info.staticEstimateOn(actor, target))
  const use = beginUse(actor, power, target)
  use.isUncovered = true
  const forecast = new Forecast(use, evaluator, false)
  for (const { steps, times } of shares) forecast.add(steps, times)
  return evaluator.weigh(target, forecast.outcome)
}

/** An area turns one corner at most, so it does not get to a creature that is a long way round. */
function isWithinWalls(from: Box, creature: Combatant, reach: number): boolean {
  const { terrain, sightlines } = creature.fight
  if (!terrain.hasDistanceMaps) return true
  const steps = terrain.distancesTo(creature, 1)[from.y * terrain.width + from.x] ?? 0
  return (
    steps <= Math.min(reach, 1.5 * gapBetween(from, creature) + 3) + from.span ||
    sightlines.cover(from.x, from.y, from.span, creature) !== TOTAL_COVER
  )
}

/** By a creature's place, what it is worth to catch it. That is the same from wherever the area comes. */
export type Worths = (number | undefined)[]

export const noWorths = ({ fight }: Combatant): Worths => fight.creatures.map(() => undefined)

/** The creatures that an area could catch from a space, each with what that is worth. */
class AreaScorer {
  readonly areaTargets: AreaTarget[] = []
  /** What it would be worth to catch all who are wanted, and nobody else. */
  most = 0
  private readonly actor: Combatant
  private readonly targeting: Targeting
  private readonly from: Box

  constructor(actor: Combatant, info: PowerInfo, evaluator: Evaluator, from: Box, worths: Worths) {
    const targeting = info.power.target as Targeting
    const reach = info.range + (targeting.shape?.size ?? 0) / FEET_PER_SQUARE
    this.actor = actor
    this.targeting = targeting
    this.from = from
    for (const creature of actor.fight.creatures) {
      if (!mayCatch(actor, targeting, creature) || gapBetween(from, creature) > reach) continue
      if (!isWithinWalls(from, creature, reach)) continue
      worths[creature.index] ??= worthInArea(actor, info, creature, evaluator)
      const value = worths[creature.index] as number
      this.areaTargets.push({ creature, box: boxOf(creature === actor ? from : creature), value })
      if (value > 0) this.most += value
    }
  }

  valueAt(aim: Point | undefined): number {
    const { actor, targeting, from, areaTargets } = this
    const { sightlines } = actor.fight
    const area = targeting.shape && new Area(targeting.shape, from, aim ?? centreOf(from))
    const picksTargets = targeting.count !== undefined || targeting.spares !== undefined
    const caught: AreaTarget[] | undefined = picksTargets ? [] : undefined
    let total = 0
    for (let at = 0; at < areaTargets.length; at++) {
      const areaTarget = areaTargets[at] as AreaTarget
      if (
        area &&
        (!area.catches(areaTarget.box, sightlines) ||
          isWalledOff(actor.fight, area, areaTarget.box))
      )
        continue
      if (caught) caught.push(areaTarget)
      else total += areaTarget.value
    }
    if (!caught) return total
    const chosen = chooseAmong(
      actor,
      targeting,
      caught.map(({ creature }) => creature),
    )
    for (const { creature, value } of caught) if (chosen.includes(creature)) total += value
    return total
  }
}

function middleOf(areaTargets: readonly AreaTarget[]): Point {
  let [x, y, z] = [0, 0, 0]
  for (const { box } of areaTargets) {
    x += box.x + box.span / 2
    y += box.y + box.span / 2
    z += box.z + box.span / 2
  }
  return new FractionalPoint(x / areaTargets.length, y / areaTargets.length, z / areaTargets.length)
}

/** The best way to lay a power's area from a space, if that could be worth more than `floor`. */
export function bestAim(
  actor: Combatant,
  info: PowerInfo,
  evaluator: Evaluator,
  from: Box = boxOf(actor),
  floor = 0,
  worths = noWorths(actor),
): Option | undefined {
  const { power } = info
  const targeting = power.target as Targeting
  const { shape, range = 0, spares } = targeting
  const scorer = new AreaScorer(actor, info, evaluator, from, worths)
  if (info.seals || (shape && isWallShape(shape) && scorer.most > 0))
    return bestWall(actor, power, evaluator, from, (aim) => scorer.valueAt(aim))
  if (scorer.most <= floor) return undefined
  if (!shape || shape.form === 'emanation') return optionOf(power, scorer.valueAt(undefined))
  const wanted = scorer.areaTargets.filter(({ value }) => value > 0)
  const isBest = (option: Option | undefined): boolean =>
    !!option && option.value >= scorer.most - ROUNDING
  let best: Option | undefined
  if (shape.size > LARGEST_PLACED && shape.form !== 'cone' && shape.form !== 'line') {
    const aim = wanted
      .map(({ box: { x, y, z } }) => ({ x, y, z }))
      .find((one) => !whyIllegalAim(actor, targeting, one, from))
    return aim && optionOf(power, scorer.valueAt(aim), undefined, aim)
  }
  if (shape.form === 'cone' || shape.form === 'line') {
    const nearest = leastBy(wanted, MOST_ENEMIES, ({ box }) => gapBetween(from, box))
    for (let at = 0; at < nearest.length && !isBest(best); at++) {
      const aim = centreOf((nearest[at] as AreaTarget).box)
      const value = scorer.valueAt(aim)
      if (!best || value > best.value) best = optionOf(power, value, undefined, aim)
    }
    if (shape.form === 'line' || wanted.length < 2 || isBest(best)) return best
    const aim = middleOf(nearest)
    const value = scorer.valueAt(aim)
    return value > (best?.value ?? 0) ? optionOf(power, value, undefined, aim) : best
  }
  const origin = targeting.from ? originOf(actor, targeting) : from
  const verify = (aim: Point): number =>
    whyIllegalAim(actor, targeting, aim, from) ? 0 : scorer.valueAt(aim)
  const areaTargets = spares
    ? scorer.areaTargets.filter(({ value, creature }) => value > 0 || creature === actor)
    : scorer.areaTargets
  let heights = 0
  for (const { box } of wanted) {
    const height = 1 << (box.z & 31)
    if (heights & height || isBest(best)) continue
    heights |= height
    const placed = bestPlacement(
      shape,
      box.z,
      origin,
      range / FEET_PER_SQUARE,
      areaTargets,
      verify,
      Math.max(floor, best?.value ?? 0),
    )
    if (placed) best = optionOf(power, placed.value, undefined, placed.aim)
  }
  return best
}
