import type { Box } from '../board/box.ts'
import { boxAt, gapBetween, gapFrom, type Point } from '../board/box.ts'
import { FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { canReact } from './affordable.ts'
import { whyIllegalTargetAnywhere } from './legal-targets.ts'
import type { MoveAllowance } from './movement/allowance.ts'
import { spanAt } from './movement/room.ts'
import { hasFlagFrom, sees } from './senses.ts'

const NO_ATTACKS: readonly Power[] = []

/** The foes that a move of so many steps could set off. */
export function reactorsTo(mover: Combatant, steps: number): Combatant[] {
  return mover.fight.creatures.filter(
    (foe) =>
      foe.opposes(mover) &&
      canReact(foe) &&
      (foe.readied !== null || gapBetween(foe, mover) < steps + foe.compiled.reach),
  )
}

/** The attacks whose reach a step from one gap to another leaves. */
function attacksProvoked(foe: Combatant, before: number, after: number): Power[] {
  return foe.compiled.meleeAttacks.filter(({ attack, isStandard }) => {
    const reach = (attack?.reach ?? 0) / FEET_PER_SQUARE
    // A creature with weapons of its own keeps its reaction for those.
    return (
      before <= reach && after > reach && (!isStandard || foe.compiled.meleeAttacks.length === 1)
    )
  })
}

function isTied(one: Combatant, other: Combatant): boolean {
  return one.causedEffects.some(({ bearer, spec }) => bearer === other && spec.tether !== undefined)
}

/** Whether a foe may make an opportunity attack, should the mover leave its reach from there. */
export function watches(foe: Combatant, mover: Combatant, from: Box = mover): boolean {
  if (!canReact(foe) || foe.flags.noOpportunity || !mover.isHere || mover.hp === 0) return false
  if (foe.flags.noOpportunityAgainstSource && hasFlagFrom(foe, 'noOpportunityAgainstSource', mover))
    return false
  if (
    mover.flags.disengaged &&
    mover.fight.catalogue.flags.ignoresDisengage &&
    !foe.flags.ignoresDisengage
  )
    return false
  // Whoever is dragged along, or clings on, never sees the mover leave.
  return sees(foe, mover, from) && !isTied(mover, foe) && !isTied(foe, mover)
}

/** The attacks that a foe may make as the mover steps from one place to the next. */
export function provokedBy(
  foe: Combatant,
  mover: Combatant,
  from: Box,
  next: Point,
): readonly Power[] {
  const before = gapBetween(foe, from)
  const after = gapFrom(next.x, next.y, next.z, from.span, foe)
  if (before > foe.compiled.reach || after <= before) return NO_ATTACKS
  if (!watches(foe, mover, from)) return NO_ATTACKS
  return attacksProvoked(foe, before, after).filter(
    (power) => !whyIllegalTargetAnywhere(foe, power, mover),
  )
}

/** It has disengaged, and nobody in the fight ignores that. A trait that spares it is no Disengage. */
export function isBeyondOpportunity({ flags, compiled, fight }: Combatant): boolean {
  return flags.disengaged && (!fight.catalogue.flags.ignoresDisengage || compiled.flags.disengaged)
}

export function provokesNothing(mover: Combatant, { step, flies }: MoveAllowance): boolean {
  return (
    !!step?.safe ||
    step?.gait === 'teleport' ||
    isBeyondOpportunity(mover) ||
    (flies && mover.flags.flyby)
  )
}

/** The foes that would get an opportunity attack on this way. */
export function foesProvoked(
  mover: Combatant,
  allowance: MoveAllowance,
  path: readonly Box[],
): Combatant[] {
  const reactors = provokesNothing(mover, allowance) ? [] : reactorsTo(mover, path.length)
  const spaces = [mover, ...path.map(({ x, y, z }) => boxAt(x, y, z, spanAt(mover, x, y) || 1))]
  return reactors.filter((foe) =>
    path.some((next, at) => provokedBy(foe, mover, spaces[at] as Box, next).length > 0),
  )
}
