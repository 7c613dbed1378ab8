import { gapBetween } from '@encounter-lab/rules-5e/board/box.ts'
import { canHeal } from '@encounter-lab/rules-5e/queries/health.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import type { Evaluator, ExpectedOutcome } from './expected-outcome.ts'
import { profileOf } from './profile.ts'

/** What anything but damage is worth: enough to be chosen only where no damage can be had. */
export const MINOR_VALUE = 0.01

/** Counts damage, and gives `MINOR_VALUE` for whatever else helps. */
export class DamageEvaluator implements Evaluator {
  private readonly actor: Combatant

  constructor(actor: Combatant) {
    this.actor = actor
  }

  weigh(target: Combatant, outcome: ExpectedOutcome): number {
    const {
      damage,
      ongoingDamage,
      offenceLost,
      extraDamageTaken,
      mobilityLost,
      healing,
      temporary,
      resists,
      otherWorth,
    } = outcome
    const isFoe = this.actor.opposes(target)
    if (isFoe && target.isBeaten) return otherWorth
    // Only what stops its regeneration does anything to a foe that is down.
    if (isFoe && target.hp === 0)
      return outcome.types & profileOf(target).regenerationStoppers ? damage : 0
    const help =
      (target.hp < target.max && canHeal(target) ? healing : 0) +
      (target.temporaryHp === 0 ? temporary : 0)
    const harm =
      offenceLost + extraDamageTaken + (isFoe ? mobilityLost : 0) - help - (resists === 0 ? 0 : 1)
    return (
      otherWorth +
      (isFoe ? 1 : -1) * (damage + Math.max(0, ongoingDamage) + MINOR_VALUE * Math.sign(harm))
    )
  }

  expectsToEscape(): boolean {
    return false
  }

  weighShuttingIn(): number {
    return 0
  }

  weighStep({ actor, target }: Use, step: Step): number {
    switch (step.do) {
      case 'extra':
        return meanOf(step.dice)
      case 'pull':
        return gapBetween(actor, target) > 1 ? MINOR_VALUE : 0
      case 'surge':
        return actor.action === 0 && actor.lastAttack !== null ? MINOR_VALUE : 0
      case 'extend':
        return actor.action === 0 ? MINOR_VALUE : 0
      case 'summon':
      case 'revive':
        return MINOR_VALUE
      // This evaluator cares for damage alone, so it has no use for any other step.
      default:
        return 0
    }
  }
}
