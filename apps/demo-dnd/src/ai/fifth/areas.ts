import { Area } from '../../rules/fifth/board/area.ts'
import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { boxOf, centreOf, gapBetween, Spot } from '../../rules/fifth/board/box.ts'
import { TOTAL_COVER } from '../../rules/fifth/board/sightlines.ts'
import { originOf, refuseAim } from '../../rules/fifth/legal.ts'
import { chooseAmong, mayCatch } from '../../rules/fifth/resolve/targets.ts'
import { zoneHolds, zoneNamed } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import { NO_FLAGS } from '../../rules/fifth/state/flags.ts'
import { ROLL } from '../../rules/fifth/state/kit.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE, KNACKS } from '../../rules/fifth/vocabulary/terms.ts'
import type { Option } from './aiming.ts'
import { optionOf } from './aiming.ts'
import { Forecast } from './forecast.ts'
import { leastBy } from './least.ts'
import type { Judge } from './outlook.ts'
import type { Prize } from './placement.ts'
import { bestPlacement, ROUNDING } from './placement.ts'
import type { Play } from './play.ts'

/** Bounds the work of aiming into a crowd. */
const MOST_MARKS = 6

/** Whether a prospect is all that a forecast would say about a creature. */
function isPlainTarget(actor: Combatant, target: Combatant): boolean {
  const { kit } = target
  return (
    (target.status.rolls & ROLL.save) === 0 &&
    (actor.status.rolls & ROLL.dc) === 0 &&
    (actor.fight.catalogue.auras & ROLL.save) === 0 &&
    (target.flags === NO_FLAGS || !KNACKS.some((knack) => target.flags[knack])) &&
    target.status.conditions === 0 &&
    target.status.resistant === kit.resistant &&
    target.status.immune === kit.immune &&
    !kit.sheet.legendary
  )
}

/** What it is worth to have one creature in a power's area. Cover is left out, since it hangs on the aim. */
function worthInArea(actor: Combatant, play: Play, target: Combatant, judge: Judge): number {
  const { power, shares } = play
  const first = power.opening[0]
  const moved = first?.do === 'moveZone' ? zoneNamed(actor, first.name) : undefined
  if (moved && zoneHolds(moved, target)) return 0
  const isForeseen =
    play.isAid ||
    (play.isPlain && (power.harms || target.effects.length === 0) && isPlainTarget(actor, target))
  if (isForeseen) return judge.weigh(target, play.prospectOn(actor, target))
  const use = beginUse(actor, power, target)
  use.isUncovered = true
  const forecast = new Forecast(use, judge, false)
  for (const { steps, times } of shares) forecast.add(steps, times)
  return judge.weigh(target, forecast.outlook)
}

/** An area turns one corner at most, so it does not get to a creature that is a long way round. */
function isWithinWalls(from: Box, creature: Combatant, reach: number): boolean {
  const { terrain, sightlines } = creature.fight
  if (!terrain.isCharted) return true
  const steps = terrain.waysTo(creature, 1)[from.y * terrain.width + from.x] ?? 0
  return (
    steps <= Math.min(reach, 1.5 * gapBetween(from, creature) + 3) + from.span ||
    sightlines.cover(from.x, from.y, from.span, creature) !== TOTAL_COVER
  )
}

/** By a creature's place, what it is worth to catch it. That is the same from wherever the area comes. */
export type Worths = (number | undefined)[]

export const noWorths = ({ fight }: Combatant): Worths => fight.creatures.map(() => undefined)

/** The creatures that an area could catch from a space, each with what that is worth. */
class Field {
  readonly prizes: Prize[] = []
  /** What it would be worth to catch all who are wanted, and nobody else. */
  most = 0
  private readonly actor: Combatant
  private readonly targeting: Targeting
  private readonly from: Box

  constructor(actor: Combatant, play: Play, judge: Judge, from: Box, worths: Worths) {
    const targeting = play.power.target as Targeting
    const reach = play.range + (targeting.shape?.size ?? 0) / FEET_PER_SQUARE
    this.actor = actor
    this.targeting = targeting
    this.from = from
    for (const creature of actor.fight.creatures) {
      if (!mayCatch(actor, targeting, creature) || gapBetween(from, creature) > reach) continue
      if (!isWithinWalls(from, creature, reach)) continue
      worths[creature.index] ??= worthInArea(actor, play, creature, judge)
      const value = worths[creature.index] as number
      this.prizes.push({ creature, box: boxOf(creature === actor ? from : creature), value })
      if (value > 0) this.most += value
    }
  }

  valueAt(aim: Point | undefined): number {
    const { actor, targeting, from, prizes } = this
    const { sightlines } = actor.fight
    const area = targeting.shape && new Area(targeting.shape, from, aim ?? centreOf(from))
    const isChoosy = targeting.count !== undefined || targeting.spares !== undefined
    const caught: Prize[] | undefined = isChoosy ? [] : undefined
    let total = 0
    for (let at = 0; at < prizes.length; at++) {
      const prize = prizes[at] as Prize
      if (area && !area.catches(prize.box, sightlines)) continue
      if (caught) caught.push(prize)
      else total += prize.value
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

function middleOf(prizes: readonly Prize[]): Point {
  let [x, y, z] = [0, 0, 0]
  for (const { box } of prizes) {
    x += box.x + box.span / 2
    y += box.y + box.span / 2
    z += box.z + box.span / 2
  }
  return new Spot(x / prizes.length, y / prizes.length, z / prizes.length)
}

/** The best way to lay a power's area from a space, if that could be worth more than `floor`. */
export function bestAim(
  actor: Combatant,
  play: Play,
  judge: Judge,
  from: Box = boxOf(actor),
  floor = 0,
  worths = noWorths(actor),
): Option | undefined {
  const { power } = play
  const targeting = power.target as Targeting
  const { shape, range = 0, spares } = targeting
  const field = new Field(actor, play, judge, from, worths)
  if (field.most <= floor) return undefined
  if (!shape || shape.form === 'emanation') return optionOf(power, field.valueAt(undefined))
  const wanted = field.prizes.filter(({ value }) => value > 0)
  const isBest = (option: Option | undefined): boolean =>
    !!option && option.value >= field.most - ROUNDING
  let best: Option | undefined
  if (shape.form === 'cone' || shape.form === 'line') {
    const nearest = leastBy(wanted, MOST_MARKS, ({ box }) => gapBetween(from, box))
    for (let at = 0; at < nearest.length && !isBest(best); at++) {
      const aim = centreOf((nearest[at] as Prize).box)
      const value = field.valueAt(aim)
      if (!best || value > best.value) best = optionOf(power, value, undefined, aim)
    }
    if (shape.form === 'line' || wanted.length < 2 || isBest(best)) return best
    const aim = middleOf(nearest)
    const value = field.valueAt(aim)
    return value > (best?.value ?? 0) ? optionOf(power, value, undefined, aim) : best
  }
  const origin = targeting.from ? originOf(actor, targeting) : from
  const verify = (aim: Point): number =>
    refuseAim(actor, targeting, aim, from) ? 0 : field.valueAt(aim)
  const prizes = spares
    ? field.prizes.filter(({ value, creature }) => value > 0 || creature === actor)
    : field.prizes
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
      prizes,
      verify,
      Math.max(floor, best?.value ?? 0),
    )
    if (placed) best = optionOf(power, placed.value, undefined, placed.aim)
  }
  return best
}
