import { ExpectedAmounts } from '@encounter-lab/rules-5e/queries/estimate.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Use } from '@encounter-lab/rules-5e/state/use.ts'
import type { Profile } from './profile.ts'

/** What steps can be expected to do to one creature. */
export class ExpectedOutcome extends ExpectedAmounts {
  /** As in an `EffectEstimate`, summed over the rounds: in the first, and in those after it. */
  offenceLost = 0
  offenceLostLater = 0
  extraDamageTaken = 0
  extraDamageTakenLater = 0
  ongoingDamage = 0
  ongoingDamageLater = 0
  mobilityLost = 0
  /** How much of the lost offence would end with the next blow. */
  fragile = 0
  /** The damage types that it would come to resist. */
  resists = 0
  givesFlight = false
  /** Worth to the user that the evaluator has already weighed. */
  otherWorth = 0

  /** Whether it is at least as bad for the creature in every way. */
  covers(other: ExpectedOutcome, { regenerationStoppers }: Profile): boolean {
    const harms = [
      'damage',
      'offenceLost',
      'offenceLostLater',
      'extraDamageTaken',
      'extraDamageTakenLater',
      'ongoingDamage',
      'ongoingDamageLater',
      'mobilityLost',
      'otherWorth',
    ] as const
    return (
      (other.types & regenerationStoppers & ~this.types) === 0 &&
      this.fragile <= other.fragile &&
      harms.every((harm) => this[harm] >= other[harm])
    )
  }
}

/** How a tactic values things, in points of damage to its foes. */
export interface Evaluator {
  /** An expected outcome on a creature. */
  weigh(target: Combatant, outcome: ExpectedOutcome): number
  /** A step whose worth hangs on the state of the fight, such as a cure or a parry. */
  weighStep(use: Use, step: Step): number
  /** Whether it takes a creature in the power's area to come to no harm there. */
  expectsToEscape(target: Combatant, power: Power): boolean
  /** Sealing these creatures off from the rest of the fight, behind a wall that has these hit points or none. */
  weighShuttingIn(creatures: readonly Combatant[], hp: number | undefined): number
}
