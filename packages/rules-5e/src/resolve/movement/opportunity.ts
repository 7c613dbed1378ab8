import { gapBetween, gapFrom, type Point } from '../../board/box.ts'
import { canReact, whyUnaffordable } from '../../queries/affordable.ts'
import { commonOn } from '../../queries/effects.ts'
import { whyIllegalTarget } from '../../queries/legal-targets.ts'
import { isBeyondOpportunity, provokedBy, reactorsTo } from '../../queries/opportunity.ts'
import { questionOf } from '../../queries/question.ts'
import { isInView, sees } from '../../queries/senses.ts'
import { FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import type { Power } from '../../state/power.ts'
import { decide } from '../decide.ts'
import { perform } from '../perform.ts'
import { fire } from '../triggers.ts'

/** What has to be told before a reaction is. */
export interface PendingReport {
  flush(): void
}

function offer(
  foe: Combatant,
  powers: readonly Power[],
  mover: Combatant,
  moveReport: PendingReport,
): boolean {
  if (powers.length === 0) return false
  const question = questionOf('reaction', foe, powers, mover)
  question.cost = 'reaction'
  question.isOpportunity = powers[0]?.id !== foe.readied
  moveReport.flush()
  const choice = decide(question)
  if (choice.kind === 'use') perform(question, choice)
  return choice.kind === 'use'
}

/** Those of one action that take the target and nobody else. */
function spellsAgainst(caster: Combatant, target: Combatant): Power[] {
  return caster.compiled.turnPowers.filter(
    (power) =>
      power.spell &&
      power.cost === 'action' &&
      power.harms &&
      power.target?.aim === 'creature' &&
      (power.target.count ?? 1) === 1 &&
      !whyUnaffordable(caster, power, true) &&
      !whyIllegalTarget(caster, power, target),
  )
}

export function offerOpportunity(
  foe: Combatant,
  mover: Combatant,
  next: Point,
  moveReport: PendingReport,
): void {
  const attacks = provokedBy(foe, mover, mover, next)
  const mayCast = attacks.length > 0 && foe.flags.castsOnOpportunity
  offer(foe, mayCast ? [...attacks, ...spellsAgainst(foe, mover)] : attacks, mover, moveReport)
}

/** Comes after each step. A readied attack waits for a foe within its normal range. */
export function offerReadied(foe: Combatant, mover: Combatant, moveReport: PendingReport): void {
  const power = foe.compiled.powerWithId(foe.readied)
  if (!power || !canReact(foe) || !mover.isHere || whyIllegalTarget(foe, power, mover)) return
  const { reach = 0, range = 0 } = power.attack ?? { range: power.target?.range }
  if (gapBetween(foe, mover) * FEET_PER_SQUARE > Math.max(reach, range) || !sees(foe, mover)) return
  if (power.spell && !commonOn(foe, 'heldSpell')) return
  if (offer(foe, [power], mover, moveReport)) foe.readied = null
}

/** Comes after each step, which was from `from`. */
export function fireEntersReach(mover: Combatant, from: Point, moveReport: PendingReport): void {
  for (const foe of mover.fight.creatures) {
    if (!foe.status.triggers.has('foeEntersReach') || !foe.opposes(mover) || !foe.isHere) continue
    const { reach } = foe.compiled
    const wasOutside = gapFrom(from.x, from.y, from.z, mover.span, foe) > reach
    if (!wasOutside || gapBetween(foe, mover) > reach || !mover.isHere || !isInView(foe, mover))
      continue
    moveReport.flush()
    fire('foeEntersReach', foe, mover)
  }
}

const NOTHING_PENDING: PendingReport = { flush: () => {} }

/** For a move that is made all at once. */
export function provokeAll(mover: Combatant, to: Point): void {
  if (isBeyondOpportunity(mover)) return
  for (const foe of reactorsTo(mover, 1)) offerOpportunity(foe, mover, to, NOTHING_PENDING)
}

/** For a creature that has just come into view, from underground or from another plane. */
export function offerAllReadied(arrival: Combatant): void {
  for (const foe of reactorsTo(arrival, 0))
    if (foe.readied !== null) offerReadied(foe, arrival, NOTHING_PENDING)
}
