import { sum } from '../../rules/dice.ts'
import { gapBetween } from '../../rules/fifth/board/box.ts'
import type { Question } from '../../rules/fifth/decision.ts'
import { refuseAnywhere, refuseFurther, refuseTarget } from '../../rules/fifth/legal.ts'
import { isInView, makesOut } from '../../rules/fifth/resolve/senses.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE, KNACK } from '../../rules/fifth/vocabulary/terms.ts'
import type { Option } from './aiming.ts'
import { bestAim, candidatesFor, isOnHand, valueOn } from './aiming.ts'
import { lungeAttacks } from './habits.ts'
import { outlookOf } from './outlook.ts'
import { rangeOf } from './profile.ts'
import type { Situation } from './situation.ts'
import { worthOfFocus } from './worth.ts'

/** Enough to keep a resource from being spent on a trifle, and to prefer the lower slot. */
export function priceOf({ kit }: Combatant, { draws, spell }: Power): number {
  let price = spell?.slot ? 1.3 * spell.level : 0
  for (const { pool, amount } of draws) {
    const { count = 1, recharge, perTurn } = kit.pools[pool] ?? {}
    if (!recharge && !perTurn) price += Math.min(amount, (3 * amount) / count + 0.3)
  }
  return price
}

/** What a running spell or a shape is worth for the powers that it opens up. */
function worthOfAccess({ actor, profile, future }: Situation, power: Power): number {
  const [first] = power.opening.length > 0 ? power.opening : power.steps
  if (first?.do !== 'effect') return 0
  const { name } = first.effect
  let most = 0
  for (const { index, cost, target, when, ability } of actor.kit.turnPowers) {
    const isOpened =
      target?.from === name ||
      when?.some((test) => test.is === 'under' && !test.not && test.names.includes(name))
    if (!isOpened || ability !== power.ability || index === power.index) continue
    const punch = (profile.punches[index] ?? 0) * (target?.aim === 'area' ? 1.3 : 1)
    most = Math.max(
      most,
      cost === 'action' ? punch - Math.max(profile.melee, profile.ranged) : punch * 0.8,
    )
  }
  return most * (power.harms ? 1.8 * future : 1 + 1.8 * future)
}

/** All that does not hang on the target: the price, what it opens up, and what it would end. */
export function overheadOf(situation: Situation, power: Power): number {
  const { actor } = situation
  const lost = power.concentrates ? worthOfFocus(situation, actor) : 0
  return priceOf(actor, power) + 1.2 * lost - worthOfAccess(situation, power)
}

function isRunning(actor: Combatant, { concentrates, spell }: Power): boolean {
  return (
    concentrates &&
    actor.doings.some(
      ({ spec, kind }) => spec.concentration && !!spell && kind.spell?.name === spell.name,
    )
  )
}

/** How the options of one decision are looked for. */
export interface Search {
  readonly situation: Situation
  readonly question: Question
  /** Squares that it may walk first. */
  readonly walk: number
  /** What it would suffer for leaving those beside it. */
  readonly toll: number
  /** Those that turned out to be out of its reach. */
  readonly barred: readonly Combatant[]
}

/**
 * What is left of a use's worth after the walk to it, which may be longer than it looks. One that
 * has just walked gives little for what lies around the next corner, or it would pace to and fro.
 */
function promise({ run }: Combatant, isHidden: boolean): number {
  return isHidden ? (run > 0 ? 0.2 : 0.7) : 0.95
}

/** Darts and rays go to one creature until it should fall, and the rest to its like. */
function volleyValue(
  { situation, question }: Search,
  power: Power,
  target: Combatant,
  ideally: boolean,
): number {
  const { actor } = situation
  const outlook = outlookOf(beginUse(actor, power, target), power.steps, situation, ideally)
  const pending = power.attack ? 0 : (question.chosen?.filter((one) => one === target).length ?? 0)
  if (outlook.damage <= 0) return 0
  const needed = Math.ceil(target.hp / outlook.damage) - pending
  if (needed <= 0) return 0.01
  const left = (power.target?.count ?? 1) - (question.chosen?.length ?? 0)
  const darts = Math.min(left, needed)
  outlook.damage *= darts + pending
  outlook.chance = 1 - (1 - outlook.chance) / darts
  const spare = situation.marks.length > 1 ? (0.8 * (left - darts)) / darts : 0
  return situation.weigh(target, outlook) * (1 + spare)
}

function valueAgainst(search: Search, power: Power, target: Combatant, ideally: boolean): number {
  const { situation } = search
  if (power.target?.repeats) return volleyValue(search, power, target, ideally)
  return valueOn(situation.actor, power, target, situation, ideally)
}

/** The better of using it from here and of walking to where it works best. */
function optionOn(search: Search, power: Power, target: Combatant): Option | undefined {
  const { situation, question, walk, toll, barred } = search
  const { actor } = situation
  const targeting = power.target as Targeting
  if (refuseFurther(question, targeting, target)) return undefined
  const isInRange = !refuseTarget(actor, power, target)
  const here = isInRange ? valueAgainst(search, power, target, false) : 0
  const option = { power, target, value: here }
  if (walk === 0 || targeting.from || barred.includes(target)) return isInRange ? option : undefined
  const best = rangeOf(power)
  const gap = gapBetween(actor, target)
  const isHidden = !isInView(actor, target)
  // A thrown weapon that it can't bring into reach may still come within its short range.
  const nearTo =
    gap - walk > best && power.attack?.range ? power.attack.range / FEET_PER_SQUARE : best
  const mustWalk = gap > nearTo || isHidden
  const isWithinAWalk =
    mustWalk && gap - nearTo <= walk && (nearTo > 0 || actor.enjoys(KNACK.entersSpaces))
  if (
    !isWithinAWalk ||
    (targeting.sight && !makesOut(actor, target)) ||
    refuseAnywhere(actor, power, target)
  ) {
    return isInRange ? option : undefined
  }
  const value = valueAgainst(search, power, target, true) * promise(actor, isHidden) - toll
  return isInRange && here >= value ? option : { power, target, value, nearTo }
}

/** Only so many of the nearest foes are looked at. */
const MOST_TARGETS = 8

function bestTarget(search: Search, power: Power, targeting: Targeting): Option | undefined {
  const { situation, question } = search
  const { actor, marks } = situation
  const candidates = question.target
    ? [question.target]
    : candidatesFor(actor, targeting, marks.slice(0, MOST_TARGETS))
  const { count = 1, repeats, onward } = targeting
  const others: number[] = []
  let best: Option | undefined
  for (const target of candidates) {
    const option = optionOn(search, power, target)
    if (!option || option.value <= 0) continue
    others.push(option.value)
    if (!best || option.value > best.value) best = option
  }
  if (!best || count === 1 || repeats || question.chosen) return best
  const rest = sum(others.sort((one, other) => other - one).slice(1, count))
  return { ...best, value: best.value + rest * (onward ? 0.3 : 0.9) }
}

/** An area that starts at its user may catch more from a few steps on. */
function bestArea(search: Search, power: Power, { range, shape }: Targeting): Option | undefined {
  const { situation, walk, toll, barred } = search
  const { actor, marks } = situation
  const here = bestAim(actor, power, marks, situation)
  const [mark] = marks
  if (!shape || !mark || walk === 0 || barred.includes(mark) || power.target?.from) return here
  const isBeam = shape.form === 'cone' || shape.form === 'line'
  const nearTo =
    range === undefined ? (isBeam && shape.size >= 30 ? 2 : 1) : range / FEET_PER_SQUARE
  const gap = gapBetween(actor, mark)
  const isHidden = !isInView(actor, mark)
  const steps = Math.min(walk, gap - nearTo)
  if (steps <= 0 && !isHidden) return here
  const toward = (own: number, other: number): number =>
    own + Math.round((Math.max(0, steps) * (other - own)) / Math.max(1, gap + actor.span - 1))
  const from = {
    x: toward(actor.x, mark.x),
    y: toward(actor.y, mark.y),
    z: actor.z,
    span: actor.span,
  }
  const there = bestAim(actor, power, marks, situation, from)
  const exposure =
    range === undefined && situation.profile.prefersRange
      ? 0.3 * situation.incoming(actor) * situation.dearness
      : 0
  const value = (there?.value ?? 0) * 0.95 * promise(actor, isHidden) - toll - exposure
  return value > (here?.value ?? 0)
    ? { power, value, target: mark, nearTo: Math.max(nearTo, gap - walk) }
    : here
}

/** A move and then an attack is worth the attack, if the move gets there. */
function lunge({ situation }: Search, power: Power): Option | undefined {
  const { actor, marks } = situation
  const attacks = lungeAttacks(actor, power, marks)
  const [mark] = marks
  if (!attacks || !mark) return undefined
  return {
    power,
    value: Math.max(0, ...attacks.map((attack) => valueOn(actor, attack, mark, situation, true))),
  }
}

/** The best use of a power, less its overhead. */
export function optionFor(search: Search, power: Power): Option | undefined {
  const { situation, question } = search
  const { actor } = situation
  const targeting = power.target
  const isFurther = question.kind === 'target'
  if (!isOnHand(question, power) || (!isFurther && isRunning(actor, power))) return undefined
  let option: Option | undefined
  if (targeting?.aim === 'area' || targeting?.aim === 'all')
    option = bestArea(search, power, targeting)
  else if (targeting?.aim === 'creature' || targeting?.aim === 'corpse')
    option = bestTarget(search, power, targeting)
  else option = lunge(search, power) ?? { power, value: valueOn(actor, power, actor, situation) }
  if (!option || isFurther) return option
  const encore = power.closing[0]?.do === 'use' ? 1.8 : 1
  return { ...option, value: option.value * encore - overheadOf(situation, power) }
}
