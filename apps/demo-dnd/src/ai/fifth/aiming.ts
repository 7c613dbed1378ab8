import { Area } from '../../rules/fifth/board/area.ts'
import type { Box, Point } from '../../rules/fifth/board/box.ts'
import { centreOf, feetBetween } from '../../rules/fifth/board/box.ts'
import type { Question, UseChoice } from '../../rules/fifth/decision.ts'
import { lacking, originOf, refuseAim } from '../../rules/fifth/legal.ts'
import { actionFor, routineStep } from '../../rules/fifth/resolve/expense.ts'
import { holds } from '../../rules/fifth/resolve/facts.ts'
import { caughtBy } from '../../rules/fifth/resolve/targets.ts'
import { zoneHolds, zoneNamed } from '../../rules/fifth/resolve/zones.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import type { Transition } from '../../rules/fifth/state/routines.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { ZoneSpec } from '../../rules/fifth/vocabulary/effect.ts'
import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import type { Judge } from './outlook.ts'
import { worthOf } from './outlook.ts'
import { bestPlacement } from './placement.ts'

export interface Option {
  readonly power: Power
  readonly value: number
  readonly target?: Combatant | undefined
  readonly aim?: Point | undefined
  /** How near the user has to come to the target first, in squares, if it has to. */
  readonly nearTo?: number | undefined
}

export function choiceOf({ power, target, aim }: Option): UseChoice {
  const isAimed = power.target?.aim === 'creature' || power.target?.aim === 'corpse'
  return { kind: 'use', power: power.index, target: isAimed ? target?.index : undefined, aim }
}

/** Bounds the work of aiming into a crowd. */
const MOST_MARKS = 6

/** The zone that a power lays or moves, if it does. */
export function zoneOf(actor: Combatant, { opening: [first] }: Power): ZoneSpec | undefined {
  if (first?.do === 'moveZone') return zoneNamed(actor, first.name)?.spec.zone
  return first?.do === 'effect' ? first.effect.zone : undefined
}

/** What it is worth to have one creature in a power's area, with what a zone there goes on to do. */
function worthInArea(actor: Combatant, power: Power, target: Combatant, judge: Judge): number {
  const use = beginUse(actor, power, target)
  // Cover is left out, since it hangs on where the area is laid.
  use.isUncovered = true
  const first = worthOf(use, power.steps, judge)
  const zone = zoneOf(actor, power)
  if (!zone) return first
  const [opening] = power.opening
  const running = opening?.do === 'moveZone' ? zoneNamed(actor, opening.name) : undefined
  const again = zone.steps ? worthOf(use, zone.steps, judge) : 0
  if (running) return zoneHolds(running, target) ? 0 : again
  const repeats = zone.on?.includes('stride')
    ? 2
    : zone.shape.form === 'emanation'
      ? 1.5
      : zone.difficult
        ? 0.8
        : 0.5
  const inside = zone.inside ? worthOf(use, [{ do: 'effect', effect: zone.inside }], judge) / 2 : 0
  return (
    first +
    inside +
    again * (repeats + (power.steps.length === 0 && !zone.on?.includes('end') ? 0.4 : 0))
  )
}

/** The best way to lay a power's area, from where the user stands or from another space. */
export function bestAim(
  actor: Combatant,
  power: Power,
  marks: readonly Combatant[],
  judge: Judge,
  from: Box = actor,
): Option | undefined {
  const targeting = power.target as Targeting
  const values: number[] = []
  const { shape, range = 0 } = targeting
  const valueAt = (aim: Point | undefined): number => {
    const area = shape && new Area(shape, from, aim ?? centreOf(from))
    let total = 0
    for (const target of caughtBy(actor, targeting, area)) {
      values[target.index] ??= worthInArea(actor, power, target, judge)
      total += values[target.index] ?? 0
    }
    return total
  }
  if (!shape || shape.form === 'emanation') return { power, value: valueAt(undefined) }
  const origin = targeting.from ? originOf(actor, targeting) : from
  const near = marks.filter((mark) => feetBetween(origin, mark) <= range + shape.size)
  let best: Option | undefined
  if (shape.form === 'cone' || shape.form === 'line') {
    for (const aim of near.slice(0, MOST_MARKS).map(centreOf)) {
      const value = valueAt(aim)
      if (!best || value > best.value) best = { power, aim, value }
    }
    return best
  }
  const prizes = caughtBy(actor, { ...targeting, count: undefined }).flatMap((target) => {
    if (feetBetween(origin, target) > range + 2 * shape.size) return []
    values[target.index] = worthInArea(actor, power, target, judge)
    return { box: target === actor ? from : target, value: values[target.index] ?? 0 }
  })
  const verify = (aim: Point): number => (refuseAim(actor, targeting, aim, from) ? 0 : valueAt(aim))
  for (const z of new Set(
    targeting.side === 'allies' ? [actor.z] : near.slice(0, MOST_MARKS).map(({ z }) => z),
  )) {
    const placed = bestPlacement(shape, z, origin, range / FEET_PER_SQUARE, prizes, verify)
    if (placed && (!best || placed.value > best.value)) best = { power, ...placed }
  }
  return best
}

export function valueOn(
  actor: Combatant,
  power: Power,
  target: Combatant,
  judge: Judge,
  ideally = false,
): number {
  return worthOf(beginUse(actor, power, target), power.steps, judge, ideally)
}

/** Those that a power could be aimed at with any sense. */
export function candidatesFor(
  actor: Combatant,
  { aim, side }: Targeting,
  marks: readonly Combatant[],
): readonly Combatant[] {
  return aim === 'creature' && side === 'foes' ? marks : actor.fight.creatures
}

/** Whether using this would dip into what the creature holds back. What comes back by itself is never held. */
export function isHeldBack({ reserve, pools, kit }: Combatant, { draws }: Power): boolean {
  if (reserve === 0) return false
  return draws.some(({ pool, amount }) => {
    const { count = 0, recharge, perTurn } = kit.pools[pool] ?? {}
    return !recharge && !perTurn && (pools[pool]?.left ?? 0) - amount < Math.round(count * reserve)
  })
}

/** Whether a question lets the creature use a power, and the creature lets itself. */
export function isOnHand({ actor, kind, cost }: Question, power: Power): boolean {
  return (
    kind === 'target' ||
    (!lacking(actor, power, kind === 'followUp' || !!cost) && !isHeldBack(actor, power))
  )
}

/** What the rest of a routine adds after a use, if each next use is the best on offer now. */
export function restOfRoutine(actor: Combatant, first: Power, values: readonly number[]): number {
  const goesOn = actor.routine > 0 ? routineStep(actor, first, actor.routine) : undefined
  if (goesOn === undefined && actionFor(actor, first) === 'haste') return 0
  let total = 0
  let state = goesOn ?? routineStep(actor, first, 0)
  const once = first.draws.length > 0 ? [first.index] : []
  while (state !== undefined) {
    let best: Transition | undefined
    for (const next of actor.kit.routines[state] ?? []) {
      if (once.includes(next.power) || !holds(next.when, actor, actor)) continue
      if ((values[next.power] ?? 0) > (best ? (values[best.power] ?? 0) : 0)) best = next
    }
    if (best && actor.kit.powers[best.power]?.draws.length) once.push(best.power)
    total += best ? (values[best.power] ?? 0) : 0
    state = best?.to
  }
  return total
}
