import type { Box, Point } from '@encounter-lab/rules-5e/board/box.ts'
import { gapBetween, gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { holds } from '@encounter-lab/rules-5e/queries/facts.ts'
import type { MoveAllowance } from '@encounter-lab/rules-5e/queries/movement/allowance.ts'
import { reachable, routeTo } from '@encounter-lab/rules-5e/queries/movement/routes.ts'
import { provokesNothing, watches } from '@encounter-lab/rules-5e/queries/opportunity.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { damageAlong, damageIn, hasHazards } from '../estimate/hazards.ts'
import { expectedDamageOf } from '../estimate/profile.ts'
import type { Situation } from '../estimate/situation.ts'
import { WEIGHTS } from '../weights.ts'

/** In squares. */
const LONGEST_REACH = 6

export function costOfOpportunityAttack(situation: Situation, foe: Combatant): number {
  const { actor } = situation
  const { opportunityDamage } = situation.weightsOf(foe).powerIndex.matchupWith(foe, actor)
  const { priority } = situation.weightsOf(actor).current()
  const wouldFell = opportunityDamage >= WEIGHTS.hitChance * (actor.hp + actor.temporaryHp)
  return (
    WEIGHTS.opportunityAttack * opportunityDamage * Math.max(1, priority) * WEIGHTS.allyHp +
    (wouldFell ? WEIGHTS.fellingByOpportunity * situation.profile.threat : 0)
  )
}

/** What the opportunity attacks along a path would cost, or without one, those of all beside it. */
export function opportunityAttackCost(
  situation: Situation,
  allowance: MoveAllowance,
  path?: readonly Box[],
): number {
  const { actor, enemies } = situation
  if (provokesNothing(actor, allowance)) return 0
  const within = path?.length ?? 0
  let leavingCost = 0
  for (let place = 0; place < enemies.length; place++) {
    const foe = enemies[place] as Combatant
    const { reach } = foe.compiled
    const gap = gapBetween(actor, foe)
    if (gap > within + LONGEST_REACH) break
    let wasInReach = gap <= reach
    let leaves = !path && wasInReach
    for (let at = 0; path && at < within && gap - reach < within && !leaves; at++) {
      const isInReach = gapBetween(path[at] as Box, foe) <= reach
      leaves = wasInReach && !isInReach
      wasInReach = isInReach
    }
    if (leaves && watches(foe, actor)) leavingCost += costOfOpportunityAttack(situation, foe)
  }
  return leavingCost
}

export function hazardAt({ actor }: Situation, space: Box): number {
  return WEIGHTS.endingInHazard * damageIn(actor, space) * WEIGHTS.allyHp
}

function hazardAlong(situation: Situation, path: readonly Box[]): number {
  const { actor } = situation
  return hasHazards(actor) ? situation.weightsOf(actor).costOfDamage(damageAlong(actor, path)) : 0
}

/** All that walking somewhere would cost, or undefined if the allowance does not get there. */
export function costOfWalk(
  situation: Situation,
  allowance: MoveAllowance,
  to: Point,
): number | undefined {
  const { actor } = situation
  const path = routeTo(actor, allowance, to)
  if (!path) return undefined
  if (allowance.step?.gait === 'teleport') return 0
  return opportunityAttackCost(situation, allowance, path) + hazardAlong(situation, path)
}

export interface Destination {
  readonly to: Point
  readonly gain: number
}

/** The end of a trampling run that goes through the most foes. */
export function trampleTo(
  { actor, enemies }: Situation,
  allowance: MoveAllowance,
): Destination | undefined {
  const { when, steps } = allowance.step?.trample ?? {}
  const trampled = enemies.filter((foe) => holds(when, actor, foe))
  let best: Destination | undefined
  for (const to of steps ? reachable(actor, allowance) : []) {
    if (!enemies.some((foe) => gapFrom(to.x, to.y, to.z, actor.span, foe) <= actor.compiled.reach))
      continue
    const path = routeTo(actor, allowance, to) ?? []
    const isRunOver = (creature: Combatant): boolean =>
      path.some(({ x, y, z }) => gapFrom(x, y, z, actor.span, creature) === 0)
    const friends = actor.fight.creatures.filter(
      (one) => one !== actor && one.occupiesSpace && one.sidesWith(actor) && isRunOver(one),
    )
    const gain =
      expectedDamageOf(steps) *
      (trampled.filter(isRunOver).length - WEIGHTS.tramplingAlly * friends.length)
    if (gain > (best?.gain ?? 0)) best = { to, gain }
  }
  return best
}
