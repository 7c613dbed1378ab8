import type { Point } from '@encounter-lab/rules-5e/board/box.ts'
import { boxAt, gapBetween, gapFrom } from '@encounter-lab/rules-5e/board/box.ts'
import { NO_COVER, TOTAL_COVER } from '@encounter-lab/rules-5e/board/sightlines.ts'
import { hasMultiattackLeft } from '@encounter-lab/rules-5e/queries/costs.ts'
import { spanAt } from '@encounter-lab/rules-5e/queries/movement/room.ts'
import { coverOf } from '@encounter-lab/rules-5e/queries/senses.ts'
import { coverBetween } from '@encounter-lab/rules-5e/queries/walls.ts'
import { FEET_PER_SQUARE } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Situation } from '../estimate/situation.ts'
import { closeIn } from '../movement/closing.ts'
import { pointOf } from '../position/places.ts'
import { hasDamageBeenDealt } from '../position/position.ts'
import { WEIGHTS } from '../weights.ts'
import type { Option } from './aiming.ts'
import type { Search } from './options.ts'
import type { PowerInfo } from './power-info.ts'

/**
 * Takes off an option's value what the walk to it costs. The uses of a Multiattack share one walk.
 * Once the sides have met, something is left of the usual action of one with no foe beside it, since one that attacks nobody can't win.
 */
export function afterWalk(
  { situation }: Search,
  info: PowerInfo,
  option: Option,
  cost: number,
): Option {
  const { actor, profile, position } = situation
  const isStab = profile.prefersRange && info.power.harms && info.fairRange <= actor.compiled.reach
  const isUsual =
    (actor.action > 0 || hasMultiattackLeft(actor)) && !isStab && !situation.isBesideFoe
  const mostLost =
    isUsual && (hasDamageBeenDealt(actor.fight) || position.mustClose)
      ? WEIGHTS.mostLostToPosition
      : 1
  const uses = info.isInMultiattack && !hasMultiattackLeft(actor) ? profile.attacks : 1
  option.walkCost = Math.min(
    (WEIGHTS.positionAfterAction * cost) / uses,
    mostLost * Math.max(0, option.value),
  )
  option.value -= option.walkCost
  return option
}

/** Whether a foe beside it, or something that half hides the target, spoils a shot from where it is. */
export function isShotHampered(
  { actor, isBesideFoe }: Situation,
  { power }: PowerInfo,
  target: Combatant,
): boolean {
  const { attack } = power
  if (!attack || gapBetween(actor, target) <= (attack.reach ?? -1) / FEET_PER_SQUARE) return false
  return isBesideFoe || coverOf(actor, target) !== NO_COVER
}

/** The way to where an option can be used, if there is one and it pays. */
export function wayTo(
  situation: Situation,
  { target, nearTo = 1, stand, value }: Option,
  leavingCost: number,
): Point | undefined {
  const { actor, places, profile } = situation
  const pays = (to: Point): boolean =>
    places.costOfWalkTo(to) <
    leavingCost + WEIGHTS.mostLostOnTheWay * Math.max(value, profile.opportunityDamage)
  if (!target) return undefined
  if (stand) return [pointOf(stand)].find(pays)
  const chosen = places
    .standsFor(target, nearTo)
    .map(({ space }) => pointOf(space))
    .find(pays)
  if (chosen) return chosen
  const to = closeIn(actor, [target], nearTo)
  if (!to) return undefined
  const span = spanAt(actor, to.x, to.y)
  const isThere =
    gapFrom(to.x, to.y, to.z, span, target) <= nearTo &&
    coverBetween(actor.fight, boxAt(to.x, to.y, to.z, span), target) !== TOTAL_COVER
  return isThere && pays(to) ? to : undefined
}
