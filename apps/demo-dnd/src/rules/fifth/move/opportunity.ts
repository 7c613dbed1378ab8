import { gapBetween, gapFrom, type Point } from '../board/box.ts'
import { decide, questionOf } from '../decision.ts'
import { canReact, refuseTarget } from '../legal.ts'
import { perform } from '../resolve/perform.ts'
import { sees } from '../resolve/senses.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { FEET_PER_SQUARE, HINDRANCE } from '../vocabulary/terms.ts'

/** What has to be told before a reaction is. */
export interface Unreported {
  flush(): void
}

/** The foes that a move of so many steps could set off. */
export function reactorsTo(mover: Combatant, steps: number): Combatant[] {
  return mover.fight.creatures.filter(
    (foe) =>
      foe.opposes(mover) &&
      canReact(foe) &&
      (foe.readied >= 0 || gapBetween(foe, mover) < steps + foe.kit.reach),
  )
}

/** The attacks whose reach a step from one gap to another leaves. */
export function attacksProvoked(foe: Combatant, before: number, after: number): Power[] {
  return foe.kit.meleeAttacks.filter(({ attack, isStandard }) => {
    const reach = (attack?.reach ?? 0) / FEET_PER_SQUARE
    // A creature with weapons of its own keeps its reaction for those.
    return before <= reach && after > reach && (!isStandard || foe.kit.meleeAttacks.length === 1)
  })
}

function offer(
  foe: Combatant,
  powers: readonly Power[],
  mover: Combatant,
  trail: Unreported,
): boolean {
  if (powers.length === 0) return false
  const question = questionOf('reaction', foe, powers, mover)
  question.cost = 'reaction'
  question.isOpportunity = powers[0]?.index !== foe.readied
  trail.flush()
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
  return choice.kind === 'use'
}

/** Comes just before the mover takes the step to `next`. */
export function offerOpportunity(
  foe: Combatant,
  mover: Combatant,
  next: Point,
  trail: Unreported,
): void {
  const before = gapBetween(foe, mover)
  const after = gapFrom(next.x, next.y, next.z, mover.span, foe)
  if (before > foe.kit.reach || after <= before) return
  if (!canReact(foe) || foe.suffers(HINDRANCE.noOpportunity)) return
  if (!mover.isHere || mover.hp === 0 || !sees(foe, mover)) return
  // Whoever is dragged along, or clings on, never sees the mover leave.
  const isTied = (one: Combatant, other: Combatant): boolean =>
    one.doings.some(({ bearer, spec }) => bearer === other && spec.tether !== undefined)
  if (isTied(mover, foe) || isTied(foe, mover)) return
  const powers = attacksProvoked(foe, before, after).filter(
    (power) => !refuseTarget(foe, power, mover),
  )
  offer(foe, powers, mover, trail)
}

/** Comes after each step. A readied attack waits for a foe within its normal range. */
export function offerReadied(foe: Combatant, mover: Combatant, trail: Unreported): void {
  const power = foe.kit.powers[foe.readied]
  if (!power || !canReact(foe) || !mover.isHere || refuseTarget(foe, power, mover)) return
  const { reach = 0, range = 0 } = power.attack ?? { range: power.target?.range }
  if (gapBetween(foe, mover) * FEET_PER_SQUARE > Math.max(reach, range) || !sees(foe, mover)) return
  if (offer(foe, [power], mover, trail)) foe.readied = -1
}
