// Which creatures a power can be aimed at.

import { feetBetween } from '../board/box.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import type { Targeting } from '../schema/targeting.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Power } from '../state/power.ts'
import { bondOn } from './bonds.ts'
import { escapable } from './effects.ts'
import { holds } from './facts.ts'
import { isDying } from './health.ts'
import { originOf, whyNoRolling } from './legal-aims.ts'
import type { Question, Reason } from './question.ts'
import { isInView, mapCover, sees } from './senses.ts'
import { isShelteredByHost } from './targets.ts'
import { isEnclosed, isReachBarred, isStoppedByLayer } from './walls.ts'

function isBarred(actor: Combatant, power: Power, target: Combatant): boolean {
  for (let at = 0; at < actor.causedEffects.length; at++) {
    const { spec, bearer } = actor.causedEffects[at] as Effect
    if (!spec.bars) continue
    const { ability } = spec.bars
    if (!(ability ? power.aliases.includes(ability) : power.attack || power.replacesAttack))
      continue
    if (spec.bars.on === 'anyone' || (spec.bars.on === 'bearer') === (bearer === target))
      return true
  }
  const { limited } = power
  // A limb lets go for a new target, but a full stomach stays full.
  if (!limited?.hindrances?.includes('swallowed')) return false
  return actor.causedEffects.filter(({ spec }) => spec === limited).length >= (limited.limit ?? 0)
}

/** What ends a charm can be aimed at an ally that a foe has dominated. */
function freesAlly(actor: Combatant, { steps }: Power, target: Combatant): boolean {
  return (
    target.team === actor.status.side &&
    steps.some((step) => step.do === 'cure' && step.conditions.includes('charmed'))
  )
}

function whyWrongKind(
  actor: Combatant,
  power: Power,
  targeting: Targeting,
  target: Combatant,
): Reason {
  if (targeting.aim === 'corpse') {
    const isCorpse =
      target.presence === 'dead' &&
      !target.isCorpseUsed &&
      target.timesDead > 0 &&
      !target.isSummoned
    if (!isCorpse) return 'That is no corpse'
    return targeting.side === 'allies' && target.team !== actor.status.side
      ? 'That is no ally'
      : undefined
  }
  if (!target.isHere) return 'That creature is not in the fight'
  if (isShelteredByHost(target, targeting)) return 'It is inside the creature that it possesses'
  if (targeting.side === 'allies')
    return actor.sidesWith(target) || freesAlly(actor, power, target)
      ? undefined
      : 'That is no ally'
  if (!targeting.side) return undefined
  if (actor.opposes(target) || target.flags.dominated) {
    return target === actor ? 'It can’t aim that at itself' : undefined
  }
  return power.attack && bondOn(target) ? undefined : 'That is no foe'
}

/** To free a creature from a stomach or a grip, a friend has to get at the one that holds it. */
function holdToReach(actor: Combatant, target: Combatant): Effect | undefined {
  const hold = escapable(actor, target)
  return hold?.kind.flags.swallowed || hold?.spec.tether !== undefined ? hold : undefined
}

/** A wall that just fits a creature can be taken hold of or pushed, with that creature inside. */
function movesSphere(actor: Combatant, { isStandard, name }: Power, target: Combatant): boolean {
  return (
    isStandard &&
    (name === 'Grapple' || name === 'Shove away') &&
    isEnclosed(target) &&
    mapCover(actor, target) !== TOTAL_COVER &&
    !isEnclosed(actor)
  )
}

export function whyIllegalTarget(actor: Combatant, power: Power, target: Combatant): Reason {
  const targeting = power.target
  if (targeting?.aim !== 'creature' && targeting?.aim !== 'corpse') return 'It takes no target'
  // A friend can reach into what has engulfed a creature.
  const isReachedInto = target.flags.swallowed && power.steps[0]?.do === 'escape'
  const holder = power.steps[0]?.do === 'escape' && holdToReach(actor, target)
  const reached = holder ? holder.source : target
  if (
    feetBetween(originOf(actor, targeting), reached) > (targeting.range ?? Number.POSITIVE_INFINITY)
  )
    return 'Out of range'
  return (
    whyIllegalTargetAnywhere(actor, power, target) ??
    (isReachedInto || movesSphere(actor, power, target)
      ? undefined
      : whyUnseen(actor, targeting, target)) ??
    (actor.fight.walls.length > 0 &&
    (isReachBarred(actor, power, target) || isStoppedByLayer(actor, power, target))
      ? 'That can’t get through the barrier'
      : undefined)
  )
}

/** As `whyIllegalTarget`, but for what moving would not mend. */
export function whyIllegalTargetAnywhere(
  actor: Combatant,
  power: Power,
  target: Combatant,
): Reason {
  const targeting = power.target as Targeting
  const wrongKind = whyWrongKind(actor, power, targeting, target)
  if (wrongKind) return wrongKind
  if (!holds(targeting.when, actor, target)) return 'It does not work on that target'
  if (targeting.side !== 'allies' && actor.hasConditionFrom(CONDITION.charmed, target))
    return 'It is charmed by that creature'
  if (actor.causedEffects.length > 0 && isBarred(actor, power, target)) return 'It is in use'
  const first = power.steps[0]?.do
  if (first === 'escape' && (target === actor || !escapable(actor, target)))
    return 'It needs no such help'
  if (first === 'firstAid' && !isDying(target)) return 'It is not dying'
  return whyNoRolling(actor, targeting, target)
}

function whyUnseen(
  actor: Combatant,
  { sight, throughCover }: Targeting,
  target: Combatant,
): Reason {
  if (!isInView(actor, target) && (!throughCover || actor.flags.ethereal !== target.flags.ethereal))
    return 'Behind total cover'
  return sight && !sees(actor, target) ? 'It can’t see the target' : undefined
}

export function whyIllegalFurtherTarget(
  { chosen, refused }: Question,
  { repeats, near, onward, leaps }: Targeting,
  target: Combatant,
): Reason {
  if (refused?.includes(target)) return 'It has to choose another target'
  const first = onward ? chosen?.at(-1) : chosen?.[0]
  if (!first) return undefined
  if (!repeats && chosen?.includes(target)) return 'It has been chosen already'
  if (leaps && !isInView(first, target)) return 'Behind total cover'
  return near !== undefined && feetBetween(first, target) > near
    ? `Too far from the ${onward ? 'last' : 'first'} target`
    : undefined
}
