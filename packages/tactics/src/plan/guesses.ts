import { hasUses } from '@encounter-lab/rules-5e/queries/costs.ts'
import { isDying } from '@encounter-lab/rules-5e/queries/health.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { ExpectedOutcome } from '../estimate/expected-outcome.ts'
import { WEIGHTS } from '../weights.ts'
import type { Search } from './options.ts'
import type { PowerInfo } from './power-info.ts'

// A guess is what an option is worth by its static estimates. It leaves out whatever would spoil the option,
// such as cover, so the true worth is seldom higher.

/**
 * What is left of a use's worth after a walk to a target out of view, which may be longer than it looks. One that
 * has just walked gives little for what lies around the next corner, or it would pace to and fro.
 */
export function walkDiscount({ runLength: run }: Combatant, isHidden: boolean): number {
  if (!isHidden) return 1
  return run > 0 ? WEIGHTS.secondWalkOutOfView : WEIGHTS.walkOutOfView
}

/** Only so many of the nearest foes are looked at. */
const MOST_TARGETS = 8

export function targetsOf(
  { situation, target }: Search,
  { aim, isFirstAid }: PowerInfo,
): readonly Combatant[] {
  const { enemies } = situation
  if (aim === 'self') return [situation.actor]
  if (target) return [target]
  if (isFirstAid) return situation.friends.filter(isDying)
  if (aim === 'foes')
    return enemies.length > MOST_TARGETS ? enemies.slice(0, MOST_TARGETS) : enemies
  return aim === 'allies' ? situation.friends : situation.actor.fight.creatures
}

/** The place of the highest value, or −1 if none is above 0. */
export function highest(values: readonly number[]): number {
  let best = -1
  let most = 0
  for (let at = 0; at < values.length; at++) {
    if ((values[at] as number) <= most) continue
    best = at
    most = values[at] as number
  }
  return best
}

/** Darts and rays go to one creature until it should fall, and the rest to its like. */
export function volleyValue(
  { situation, question }: Search,
  power: Power,
  target: Combatant,
  dart: ExpectedOutcome,
): number {
  if (dart.damage <= 0) return 0
  const { chosen } = question
  let pending = 0
  if (chosen && !power.attack) for (const one of chosen) if (one === target) pending++
  const needed = Math.ceil(target.hp / dart.damage) - pending
  if (needed <= 0) return 0.01
  const left = (power.target?.count ?? 1) - (chosen?.length ?? 0)
  const darts = Math.min(left, needed)
  const { blow } = situation
  blow.types = dart.types
  blow.damage = dart.damage * (darts + pending)
  blow.chance = 1 - (1 - dart.chance) / darts
  const spare = situation.enemies.length > 1 ? WEIGHTS.spareDart * (left - darts) * dart.damage : 0
  const namesIt = (tests: readonly Test[] | undefined): boolean =>
    !!tests?.some(
      (test) =>
        test.is === 'by' &&
        !test.not &&
        test.names.includes(power.spell?.name ?? power.ability.name),
    )
  const isNegated = target.effects.some(({ spec }) =>
    spec.triggers?.some(({ when, steps }) => steps[0]?.do === 'negate' && namesIt(when)),
  )
  if (isNegated) return 0
  const isGuarded =
    target.reaction > 0 &&
    target.isAble &&
    situation
      .weightsOf(target)
      .powerIndex.namedGuards.some((guard) => hasUses(target, guard) && namesIt(guard.when))
  return situation.weigh(target, blow) * (isGuarded ? WEIGHTS.volleyOnGuarded : 1) + spare
}

export function guessOn(search: Search, info: PowerInfo, target: Combatant): number {
  const { situation, walk } = search
  if (info.isAid && !target.isBloodied && search.question.kind !== 'target') return 0
  const weights = situation.weightsOf(target).current()
  const { gap, isHidden } = weights
  if (gap > info.range + walk || (isHidden && walk === 0)) return 0
  const staticEstimate = info.staticEstimateOn(situation.actor, target)
  let worth = info.isVolley
    ? volleyValue(search, info.power, target, staticEstimate)
    : weights.weigh(staticEstimate)
  if (info.isAttack) worth *= weights.attackBound
  if (info.isShot && situation.isBesideFoe) worth *= WEIGHTS.shotBesideFoe
  if (gap <= info.bestRange && !isHidden) return worth
  const walked = gap - walk <= info.fairRange ? worth * walkDiscount(situation.actor, isHidden) : 0
  return gap > info.range || isHidden
    ? walked
    : Math.max(walked, gap <= info.fairRange ? worth : WEIGHTS.longRange * worth)
}

function guessOfArea({ situation, walk }: Search, info: PowerInfo): number {
  const targets = info.isForAllies ? situation.friends : situation.enemies
  let total = 0
  let most = 0
  let isAnyNear = false
  for (let at = 0; at < targets.length; at++) {
    const target = targets[at] as Combatant
    const weights = situation.weightsOf(target).current()
    if (weights.gap > info.range + walk || (info.isAid && !target.isBloodied)) continue
    const worth =
      Math.max(0, weights.weigh(info.staticEstimateOn(situation.actor, target))) *
      (weights.isHidden ? WEIGHTS.areaAroundCorner : 1)
    isAnyNear ||= weights.gap <= info.range
    total += worth
    most = Math.max(most, worth)
  }
  if (total === 0) return 0
  if (info.across > 0 && !info.isForAllies && total > most)
    total = Math.min(total, most * Math.min(info.count, situation.crowd(info.across)))
  return isAnyNear || info.power.target?.range !== undefined ? total : WEIGHTS.areaAfterWalk * total
}

function guessOfTargets(search: Search, info: PowerInfo): number {
  const targets = targetsOf(search, info)
  let total = 0
  let most = 0
  for (let at = 0; at < targets.length; at++) {
    const worth = guessOn(search, info, targets[at] as Combatant)
    if (worth <= 0) continue
    total += worth
    most = Math.max(most, worth)
  }
  return most + Math.min(total - most, most * (info.count - 1)) * info.further
}

/** Before its overhead. With no static estimates to go by, it is as high as can be, so that the option gets a close look. */
export function guessFor(search: Search, info: PowerInfo): number {
  if (!info.hasStaticEstimate) return Number.MAX_VALUE
  return (
    info.worthFactor *
    (info.aim === 'area' ? guessOfArea(search, info) : guessOfTargets(search, info))
  )
}
