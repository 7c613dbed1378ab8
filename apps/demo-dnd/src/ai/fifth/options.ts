import { boxAt, boxOf, gapBetween } from '../../rules/fifth/board/box.ts'
import type { Question } from '../../rules/fifth/decision.ts'
import { refuseAnywhere, refuseFurther, refuseTarget } from '../../rules/fifth/legal.ts'
import { isInView, makesOut } from '../../rules/fifth/resolve/senses.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
import { beginUse } from '../../rules/fifth/state/use.ts'
import type { Targeting } from '../../rules/fifth/vocabulary/steps.ts'
import { FEET_PER_SQUARE } from '../../rules/fifth/vocabulary/terms.ts'
import type { Option } from './aiming.ts'
import { isOnHand, optionOf, valueOn } from './aiming.ts'
import { bestAim, noWorths } from './areas.ts'
import { tollOf } from './footwork.ts'
import { outlookOf } from './forecast.ts'
import { exposureOf, guessOn, highest, promise, targetsOf, volleyValue } from './guesses.ts'
import { lungeAttacks } from './habits.ts'
import type { Play } from './play.ts'
import { CLEAR_LEAD } from './shortlist.ts'
import type { Situation } from './situation.ts'
import { bestVantage, NEARLY_ALL } from './vantage.ts'

const NOBODY: readonly Combatant[] = []

/** How the options of one decision are looked for. */
export interface Search {
  /** Tells it from all the other searches in the fight. */
  readonly serial: number
  readonly situation: Situation
  readonly question: Question
  /** The only creature that it looks at, if there is one. */
  readonly target: Combatant | undefined
  /** Squares that it may walk first. */
  readonly walk: number
  /** What it would suffer for leaving those beside it. */
  readonly toll: number
  /** Those that turned out to be out of its reach. */
  readonly barred: readonly Combatant[]
}

export function searchOf(
  situation: Situation,
  question: Question,
  walk: number,
  target = question.target,
  barred = NOBODY,
): Search {
  return {
    serial: ++situation.searches,
    situation,
    question,
    target,
    walk,
    toll: walk > 0 ? tollOf(situation) : 0,
    barred,
  }
}

/** All that does not hang on the target: the price, what it opens up, and what it would end. */
export function overheadOf(situation: Situation, { power, price, access }: Play): number {
  const lost = power.concentrates ? situation.focus : 0
  return price + 1.2 * lost - access * (1.8 * situation.future + (power.harms ? 0 : 1))
}

function isRunning(actor: Combatant, { concentrates, spell }: Power): boolean {
  if (!concentrates || !spell || actor.causedEffects.length === 0) return false
  return actor.causedEffects.some(
    ({ spec, kind }) => spec.concentration && kind.spell?.name === spell.name,
  )
}

function valueAgainst(search: Search, play: Play, target: Combatant, ideally: boolean): number {
  const { situation } = search
  const { power } = play
  const outlook = play.isAid
    ? play.prospectOn(situation.actor, target)
    : outlookOf(beginUse(situation.actor, power, target), power.steps, situation, ideally)
  return power.target?.repeats
    ? volleyValue(search, power, target, outlook)
    : situation.weigh(target, outlook)
}

/** The better of using it from here and of walking to where it works best. */
function optionOn(search: Search, play: Play, target: Combatant): Option | undefined {
  const { power, bestRange } = play
  const { situation, question, walk, toll, barred } = search
  const { actor } = situation
  const targeting = power.target as Targeting
  if (refuseFurther(question, targeting, target)) return undefined
  const here = refuseTarget(actor, power, target)
    ? undefined
    : optionOf(power, valueAgainst(search, play, target, false), target)
  if (walk === 0 || targeting.from || barred.includes(target)) return here
  const gap = gapBetween(actor, target)
  const isHidden = !isInView(actor, target)
  // A thrown weapon that it can't bring into reach may still come within its short range.
  const nearTo = gap - walk > bestRange ? play.fairRange : bestRange
  const isWithinAWalk =
    (gap > nearTo || isHidden) && gap - nearTo <= walk && (nearTo > 0 || actor.flags.entersSpaces)
  if (
    !isWithinAWalk ||
    (targeting.sight && !makesOut(actor, target)) ||
    refuseAnywhere(actor, power, target)
  )
    return here
  // Walking up can't mend more than the prospect allows.
  if (here && play.isForeseeable && !isHidden && here.value >= guessOn(search, play, target))
    return here
  const exposure = nearTo <= target.kit.reach && actor.opposes(target) ? exposureOf(situation) : 0
  const value =
    valueAgainst(search, play, target, true) * promise(actor, isHidden) - toll - exposure
  return here && here.value >= value ? here : optionOf(power, value, target, undefined, nearTo)
}

/** Looks closely at the most promising targets, until no other could do better. */
function bestTarget(search: Search, play: Play, floor: number): Option | undefined {
  const wanted = play.isVolley || search.question.chosen ? 1 : play.count
  const targets = targetsOf(search, play)
  if (targets.length === 1) return optionOn(search, play, targets[0] as Combatant)
  const guesses: number[] = []
  for (const target of targets)
    guesses.push(play.isForeseeable ? guessOn(search, play, target) : Number.MAX_VALUE)
  let best: Option | undefined
  let total = 0
  for (let found = 0; ; ) {
    const at = highest(guesses)
    const least = found < wanted ? 0 : Math.max(floor, best?.value ?? 0)
    if (at < 0 || (guesses[at] as number) <= least) break
    guesses[at] = 0
    const option = optionOn(search, play, targets[at] as Combatant)
    if (!option || option.value <= 0) continue
    if (found++ < wanted) total += option.value
    if (!best || option.value > best.value) best = option
  }
  if (best && wanted > 1) best.value += Math.max(0, total - best.value) * play.further
  return best
}

/** An area that starts at its user may catch more from a few steps on. */
function bestArea(search: Search, play: Play, floor: number): Option | undefined {
  const { situation, walk, toll, barred } = search
  const { actor, marks } = situation
  const { range, shape, from: zone } = play.power.target as Targeting
  const worths = noWorths(actor)
  const here = bestAim(actor, play, situation, boxOf(actor), floor, worths)
  const mark = marks[0]
  if (!shape || !mark || walk === 0 || barred.includes(mark) || zone) return here
  const isBeam = shape.form === 'cone' || shape.form === 'line'
  const cost = toll + (range === undefined ? exposureOf(situation) : 0)
  const isWasteful =
    isBeam && shape.size >= 30 && marks.length > 1 && (here?.value ?? 0) < NEARLY_ALL * play.guess
  const vantage = isWasteful
    ? bestVantage(search, play, Math.max(floor, here?.value ?? 0), cost, worths)
    : undefined
  if (vantage) return vantage
  const nearTo =
    range === undefined ? (isBeam && shape.size >= 30 ? 2 : 1) : range / FEET_PER_SQUARE
  const gap = gapBetween(actor, mark)
  const isHidden = !isInView(actor, mark)
  const steps = Math.max(0, Math.min(walk, gap - nearTo))
  if (steps === 0 && !isHidden) return here
  const toward = (own: number, other: number): number =>
    own + Math.round((steps * (other - own)) / Math.max(1, gap + actor.span - 1))
  const from = boxAt(toward(actor.x, mark.x), toward(actor.y, mark.y), actor.z, actor.span)
  const kept = 0.95 * promise(actor, isHidden)
  const toBeat = Math.max(floor, here?.value ?? 0)
  const value =
    (bestAim(actor, play, situation, from, (toBeat + cost) / kept, worths)?.value ?? 0) * kept -
    cost
  return value > toBeat
    ? optionOf(play.power, value, mark, undefined, Math.max(nearTo, gap - walk))
    : here
}

/** A move and then an attack is worth the attack, if the move gets there. */
function lunge({ situation }: Search, power: Power): Option | undefined {
  const { actor, marks } = situation
  const attacks = lungeAttacks(actor, power, marks)
  const mark = marks[0]
  if (!attacks || !mark) return undefined
  return optionOf(
    power,
    Math.max(0, ...attacks.map((attack) => valueOn(actor, attack, mark, situation, true))),
  )
}

/** An attack on the one foe in question, from where nothing hampers it, at the worth of its guess. */
export function evidentOption(search: Search, play: Play): Option | undefined {
  const { situation, question } = search
  const { actor } = situation
  const { power } = play
  if (!power.isBare || play.count > 1 || actor.status.conditions !== 0) return undefined
  let target: Combatant | undefined
  let most = 0
  let second = 0
  for (const mark of targetsOf(search, play)) {
    const guess = guessOn(search, play, mark)
    second = Math.max(second, Math.min(most, guess))
    if (guess <= most) continue
    target = mark
    most = guess
  }
  if (
    !target ||
    CLEAR_LEAD * second > most ||
    target.status.conditions !== 0 ||
    target.kit.mundane ||
    target.status.resistant !== target.kit.resistant
  )
    return undefined
  const gap = gapBetween(actor, target)
  const isCrowded =
    gap > (power.attack?.reach ?? 0) / FEET_PER_SQUARE &&
    gapBetween(actor, situation.marks[0] ?? target) <= 1
  const isBeatable =
    gap > play.fairRange || (gap > play.bestRange && gap - search.walk <= play.bestRange)
  if (isCrowded || isBeatable || refuseFurther(question, power.target as Targeting, target))
    return undefined
  return isOnHand(question, power) && !refuseTarget(actor, power, target)
    ? optionOf(power, most, target)
    : undefined
}

/** The best use of a power, less its overhead. One that is worth no more than `floor` may be missed. */
export function optionFor(search: Search, play: Play, floor = 0): Option | undefined {
  const { situation, question } = search
  const { actor } = situation
  const { power, aim } = play
  const isFurther = question.kind === 'target'
  if (!isOnHand(question, power) || (!isFurther && isRunning(actor, power))) return undefined
  const overhead = isFurther ? 0 : overheadOf(situation, play)
  const { encore } = play
  const least = Math.max(0, (floor + overhead) / encore)
  let option: Option | undefined
  if (aim === 'area') option = bestArea(search, play, least)
  else if (aim !== 'self') option = bestTarget(search, play, least)
  else option = lunge(search, power) ?? optionOf(power, valueAgainst(search, play, actor, false))
  if (option) option.value = option.value * encore - overhead
  return option
}
