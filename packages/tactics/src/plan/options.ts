import { boxAt, boxOf, gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import {
  whyIllegalFurtherTarget,
  whyIllegalTarget,
  whyIllegalTargetAnywhere,
} from '@encounter-lab/rules-5e/queries/legal-targets.ts'
import { turnAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { hasRoomAt } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import type { Question } from '@encounter-lab/rules-5e/queries/question.ts'
import { isInView, perceives } from '@encounter-lab/rules-5e/queries/senses.ts'
import type { Targeting } from '@encounter-lab/rules-5e/schema/targeting.ts'
import { CONDITION, FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { ROLL } from '@encounter-lab/rules-5e/state/compiled-creature.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { beginUse } from '@encounter-lab/rules-5e/state/use.ts'
import { expectedOutcomeOf } from '../estimate/forecast.ts'
import type { Situation } from '../estimate/situation.ts'
import { attacksAfterMove } from '../movement/shared-moves.ts'
import { opportunityAttackCost } from '../movement/walk-costs.ts'
import { WEIGHTS } from '../weights.ts'
import type { Option } from './aiming.ts'
import { isAvailable, optionOf, valueOn } from './aiming.ts'
import { bestAim, noWorths } from './areas.ts'
import { guessOn, highest, targetsOf, volleyValue, walkDiscount } from './guesses.ts'
import type { PowerInfo } from './power-info.ts'
import { bestVantage } from './vantage.ts'
import { afterWalk, isShotHampered } from './walk-first.ts'

const NOBODY: readonly Combatant[] = []

/** Forks of a fight share their `PowerInfo`s, so one count serves all fights. */
let searches = 0

/** How the options of one decision are looked for. */
export interface Search {
  /** Tells it from all the other searches. */
  readonly serial: number
  readonly situation: Situation
  readonly question: Question
  /** The only creature that it looks at, if there is one. */
  readonly target: Combatant | undefined
  /** Squares that it may walk first. */
  readonly walk: number
  /** What it would suffer for leaving those beside it. */
  readonly leavingCost: number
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
    serial: ++searches,
    situation,
    question,
    target,
    walk,
    leavingCost: walk > 0 ? opportunityAttackCost(situation, turnAllowance(situation.actor)) : 0,
    barred,
  }
}

/** A use costs more, the fewer of them are left for the rounds to come. */
function scarcityOf({ actor, laterRoundsWeight }: Situation, { poolCosts }: Power): number {
  const cost = poolCosts[poolCosts.length - 1]
  const usesLeft = cost ? Math.max(1, (actor.pools[cost.pool]?.left ?? 0) / cost.amount) : 1
  return WEIGHTS.priceAfterTheFight + (WEIGHTS.priceOfLastUse * laterRoundsWeight) / usesLeft
}

/** All that does not hang on the target: the price, what it opens up, and what it would end. */
export function overheadOf(
  situation: Situation,
  { power, price, unlockedDamage, followUpDamage }: PowerInfo,
): number {
  const lost = power.concentrates ? situation.concentrationWorth : 0
  return (
    price * scarcityOf(situation, power) +
    WEIGHTS.endingConcentration * lost -
    (situation.actor.lightAttack === null ? followUpDamage : 0) -
    unlockedDamage *
      (WEIGHTS.unlockedDamageLater * situation.laterRoundsWeight + (power.harms ? 0 : 1))
  )
}

function isRunning(
  actor: Combatant,
  { concentrates, spell, target, steps: [first] }: Power,
): boolean {
  if (!spell || actor.causedEffects.length === 0) return false
  const isOnItself = !target && first?.do === 'effect'
  return (
    (concentrates || isOnItself) &&
    actor.causedEffects.some(
      ({ spec, kind }) => !!spec.concentration === concentrates && kind.spell?.name === spell.name,
    )
  )
}

function valueAgainst(
  search: Search,
  info: PowerInfo,
  target: Combatant,
  ideally: boolean,
): number {
  const { situation } = search
  const { power } = info
  const outcome = info.isAid
    ? info.staticEstimateOn(situation.actor, target)
    : expectedOutcomeOf(beginUse(situation.actor, power, target), power.steps, situation, ideally)
  const value = power.target?.repeats
    ? volleyValue(search, power, target, outcome)
    : situation.weigh(target, outcome)
  return info.isAttack ? value * situation.weightsOf(target).current().guardFactor : value
}

function costToStand({ places }: Situation, target: Combatant, range: number): number {
  return places.standsFor(target, range)[0]?.cost ?? Number.POSITIVE_INFINITY
}

/** The better of using it from here and of walking to where it works best. */
function optionOn(search: Search, info: PowerInfo, target: Combatant): Option | undefined {
  const { power } = info
  const isProneInMelee = !!power.attack?.reach && target.is(CONDITION.prone)
  const bestRange = isProneInMelee ? 1 : info.bestRange
  const { situation, question, walk, leavingCost, barred } = search
  const { actor } = situation
  const targeting = power.target as Targeting
  if (whyIllegalFurtherTarget(question, targeting, target)) return undefined
  const here = whyIllegalTarget(actor, power, target)
    ? undefined
    : optionOf(power, valueAgainst(search, info, target, false), target)
  if (walk === 0 || targeting.from || barred.includes(target)) return here
  const gap = gapBetween(actor, target)
  const isHidden = !isInView(actor, target)
  // A thrown weapon that it can't bring into reach, or only at a cost, may still come within its short range.
  const isThrownFar = gap > info.fairRange && info.fairRange > bestRange
  const isThrowBetter = (): boolean =>
    isThrownFar &&
    costToStand(situation, target, info.fairRange) < costToStand(situation, target, bestRange)
  const nearTo = gap - walk > bestRange || isThrowBetter() ? info.fairRange : bestRange
  const isHampered = actor.runLength === 0 && isShotHampered(situation, info, target)
  const isWithinAWalk =
    (gap > nearTo || isHidden || isHampered) &&
    gap - nearTo <= walk &&
    (nearTo > 0 || actor.flags.entersSpaces)
  if (
    !isWithinAWalk ||
    (targeting.sight && !perceives(actor, target)) ||
    whyIllegalTargetAnywhere(actor, power, target)
  )
    return here
  // But for Disadvantage, walking up can't mend more than the static estimate allows.
  const hasDisadvantage = gap > (isProneInMelee ? 1 : info.fairRange)
  if (
    here &&
    info.hasStaticEstimate &&
    !isHidden &&
    !hasDisadvantage &&
    here.value >= guessOn(search, info, target)
  )
    return here
  const [stand] = situation.places.standsFor(target, nearTo)
  if (!stand && gap <= nearTo && !isHidden) return here
  const value =
    valueAgainst(search, info, target, true) * walkDiscount(actor, isHidden) * (stand?.share ?? 1)
  const walked = afterWalk(
    search,
    info,
    optionOf(power, value, target, undefined, nearTo),
    stand?.cost ?? leavingCost,
  )
  return here && here.value >= walked.value ? here : walked
}

/** Looks closely at the most promising targets, until no other could do better. */
function bestTarget(search: Search, info: PowerInfo, floor: number): Option | undefined {
  const wanted = info.isVolley || search.question.chosen ? 1 : info.count
  const targets = targetsOf(search, info)
  if (targets.length === 1) return optionOn(search, info, targets[0] as Combatant)
  const guesses: number[] = []
  for (const target of targets)
    guesses.push(info.hasStaticEstimate ? guessOn(search, info, target) : Number.MAX_VALUE)
  let best: Option | undefined
  let total = 0
  for (let found = 0; ; ) {
    const at = highest(guesses)
    const least = found < wanted ? 0 : Math.max(floor, best?.value ?? 0)
    if (at < 0 || (guesses[at] as number) <= least) break
    guesses[at] = 0
    const option = optionOn(search, info, targets[at] as Combatant)
    if (!option || option.value <= 0) continue
    if (found++ < wanted) total += option.value
    if (!best || option.value > best.value) best = option
  }
  if (best && wanted > 1) best.value += Math.max(0, total - best.value) * info.further
  return best
}

/** An area that starts at its user may catch more from a few steps on. */
function bestArea(search: Search, info: PowerInfo, floor: number): Option | undefined {
  const { situation, walk, barred } = search
  const { actor, enemies } = situation
  const { range, shape, from: zone } = info.power.target as Targeting
  const worths = noWorths(actor)
  // A further area gains nothing from those that an earlier one has caught.
  if (search.question.aims) for (const { index } of search.question.chosen ?? []) worths[index] = 0
  const here = bestAim(actor, info, situation, boxOf(actor), floor, worths)
  const enemy = enemies[0]
  if (!shape || !enemy || walk === 0 || barred.includes(enemy) || zone) return here
  const isConeOrLine = shape.form === 'cone' || shape.form === 'line'

  const isWasteful =
    isConeOrLine &&
    shape.size >= 30 &&
    enemies.length > 1 &&
    (here?.value ?? 0) < WEIGHTS.nearlyAllOfGuess * info.guess
  const vantage = isWasteful
    ? bestVantage(search, info, Math.max(floor, here?.value ?? 0), worths)
    : undefined
  if (vantage) return vantage
  const nearTo =
    range === undefined ? (isConeOrLine && shape.size >= 30 ? 2 : 1) : range / FEET_PER_SQUARE
  const gap = gapBetween(actor, enemy)
  const isHidden = !isInView(actor, enemy)
  const steps = Math.max(0, Math.min(walk, gap - nearTo))
  if (steps === 0 && !isHidden) return here
  const toward = (own: number, other: number): number =>
    own + Math.round((steps * (other - own)) / Math.max(1, gap + actor.span - 1))
  const from = boxAt(toward(actor.x, enemy.x), toward(actor.y, enemy.y), actor.z, actor.span)
  const kept = walkDiscount(actor, isHidden)
  const toBeat = Math.max(floor, here?.value ?? 0)
  const value = (bestAim(actor, info, situation, from, toBeat / kept, worths)?.value ?? 0) * kept
  if (value <= toBeat) return here
  const option = optionOf(
    info.power,
    value,
    enemy,
    undefined,
    Math.max(nearTo, gap - walk),
    hasRoomAt(actor, from) && !isHidden ? from : undefined,
  )
  return afterWalk(search, info, option, situation.places.costOfGoingTo(from)).value > toBeat
    ? option
    : here
}

/** A move and then an attack is worth the attack, if the move gets there. */
function moveThenAttack({ situation }: Search, power: Power): Option | undefined {
  const { actor, enemies } = situation
  const attacks = attacksAfterMove(actor, power, enemies)
  const enemy = enemies[0]
  if (!attacks || !enemy) return undefined
  return optionOf(
    power,
    Math.max(0, ...attacks.map((attack) => valueOn(actor, attack, enemy, situation, true))),
  )
}

/** An attack on the one foe in question, from where nothing hampers it, at the worth of its guess. */
export function evidentOption(search: Search, info: PowerInfo): Option | undefined {
  const { situation, question } = search
  const { actor } = situation
  const { power } = info
  if (
    !power.isPlainAttack ||
    info.count > 1 ||
    actor.status.conditions !== 0 ||
    actor.fight.walls.length > 0
  )
    return undefined
  let target: Combatant | undefined
  let most = 0
  let second = 0
  for (const enemy of targetsOf(search, info)) {
    const guess = guessOn(search, info, enemy)
    second = Math.max(second, Math.min(most, guess))
    if (guess <= most) continue
    target = enemy
    most = guess
  }
  if (
    !target ||
    WEIGHTS.clearLead * second > most ||
    target.status.conditions !== 0 ||
    target.status.rolls & ROLL.attacked ||
    target.compiled.mundane ||
    target.status.resistant !== target.compiled.resistant
  )
    return undefined
  const gap = gapBetween(actor, target)
  const isBeatable =
    gap > info.fairRange || (gap > info.bestRange && gap - search.walk <= info.bestRange)
  if (
    isBeatable ||
    isShotHampered(situation, info, target) ||
    whyIllegalFurtherTarget(question, power.target as Targeting, target)
  )
    return undefined
  return isAvailable(question, power) && !whyIllegalTarget(actor, power, target)
    ? optionOf(power, most, target)
    : undefined
}

/** The best use of a power, less its overhead. One that is worth no more than `floor` may be missed. */
export function optionFor(search: Search, info: PowerInfo, floor = 0): Option | undefined {
  const { situation, question } = search
  const { actor } = situation
  const { power, aim } = info
  const isFurther = question.kind === 'target'
  if (!isAvailable(question, power) || (!isFurther && isRunning(actor, power))) return undefined
  const overhead = isFurther ? 0 : overheadOf(situation, info)
  const { worthFactor } = info
  const least = Math.max(0, (floor + overhead) / worthFactor)
  let option: Option | undefined
  if (aim === 'area') option = bestArea(search, info, least)
  else if (aim !== 'self') option = bestTarget(search, info, least)
  else
    option =
      moveThenAttack(search, power) ?? optionOf(power, valueAgainst(search, info, actor, false))
  if (option) option.value = option.value * worthFactor - overhead
  return option
}
