import type { Box } from '../board/box.ts'
import { boxOf, gapBetween, gapFrom, type Point } from '../board/box.ts'
import { decide, questionOf } from '../decision.ts'
import { canReact, refuseTarget } from '../legal.ts'
import { perform } from '../resolve/perform.ts'
import { sees } from '../resolve/senses.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Power } from '../state/power.ts'
import { FEET_PER_SQUARE } from '../vocabulary/terms.ts'
import { put } from './forced.ts'
import type { Stride } from './stride.ts'

const NO_ATTACKS: readonly Power[] = []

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
      (foe.readied !== null || gapBetween(foe, mover) < steps + foe.kit.reach),
  )
}

/** The attacks whose reach a step from one gap to another leaves. */
function attacksProvoked(foe: Combatant, before: number, after: number): Power[] {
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
  question.isOpportunity = powers[0]?.id !== foe.readied
  trail.flush()
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
  return choice.kind === 'use'
}

/** The attacks that a foe may make as the mover takes the step to `next`. */
function provokedBy(foe: Combatant, mover: Combatant, next: Point): readonly Power[] {
  const before = gapBetween(foe, mover)
  const after = gapFrom(next.x, next.y, next.z, mover.span, foe)
  if (before > foe.kit.reach || after <= before) return NO_ATTACKS
  if (!canReact(foe) || foe.flags.noOpportunity) return NO_ATTACKS
  if (!mover.isHere || mover.hp === 0 || !sees(foe, mover)) return NO_ATTACKS
  // Whoever is dragged along, or clings on, never sees the mover leave.
  const isTied = (one: Combatant, other: Combatant): boolean =>
    one.causedEffects.some(({ bearer, spec }) => bearer === other && spec.tether !== undefined)
  if (isTied(mover, foe) || isTied(foe, mover)) return NO_ATTACKS
  return attacksProvoked(foe, before, after).filter((power) => !refuseTarget(foe, power, mover))
}

export function offerOpportunity(
  foe: Combatant,
  mover: Combatant,
  next: Point,
  trail: Unreported,
): void {
  offer(foe, provokedBy(foe, mover, next), mover, trail)
}

export function provokesNothing(mover: Combatant, { step, flies }: Stride): boolean {
  return (
    !!step?.safe ||
    step?.gait === 'teleport' ||
    mover.flags.disengaged ||
    (flies && mover.flags.flyby)
  )
}

/** The foes that would get an opportunity attack on this way. The mover ends up where it began. */
export function foesProvoked(mover: Combatant, stride: Stride, path: readonly Box[]): Combatant[] {
  const reactors = provokesNothing(mover, stride) ? [] : reactorsTo(mover, path.length)
  const start = boxOf(mover)
  const provoked = reactors.filter((foe) =>
    path.some((next, at) => {
      const from = path[at - 1] ?? start
      if (gapBetween(foe, from) > foe.kit.reach) return false
      put(mover, from)
      return provokedBy(foe, mover, next).length > 0
    }),
  )
  mover.occupy(start.x, start.y, start.z, start.span)
  return provoked
}

/** Comes after each step. A readied attack waits for a foe within its normal range. */
export function offerReadied(foe: Combatant, mover: Combatant, trail: Unreported): void {
  const power = foe.kit.powerWithId(foe.readied)
  if (!power || !canReact(foe) || !mover.isHere || refuseTarget(foe, power, mover)) return
  const { reach = 0, range = 0 } = power.attack ?? { range: power.target?.range }
  if (gapBetween(foe, mover) * FEET_PER_SQUARE > Math.max(reach, range) || !sees(foe, mover)) return
  if (offer(foe, [power], mover, trail)) foe.readied = null
}
