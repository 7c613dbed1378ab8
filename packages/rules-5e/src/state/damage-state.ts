import type { ExtraDamage } from '../queries/damage.ts'
import type { DamageShare } from '../schema/rolls.ts'
import type { Step } from '../schema/steps.ts'
import type { DamageType } from '../schema/terms.ts'
import type { Use } from './use.ts'

/** The damage of a use, which triggers can add to, lessen and then look back on. */
export class DamageState {
  // Before it is rolled
  rolledTwiceBy: string | undefined = undefined
  extras: readonly ExtraDamage[] | undefined = undefined
  /** What answers to the hit do once its damage is dealt. */
  laterSteps: { readonly use: Use; readonly steps: readonly Step[] }[] | undefined = undefined

  // Before it is taken
  /** What a save or a reaction leaves of it: 1, a half or 0. */
  factor = 1
  reduction = 0
  /** What only one type of it is lessened by. */
  reductionByType: Partial<Record<DamageType, number>> | undefined = undefined
  /** The types that the target is vulnerable to just this once, as a mask. */
  vulnerable = 0
  hasDoubles = false
  /** As a mask. */
  types = 0
  /** As rolled, until it has been taken. */
  total = 0

  // Afterwards
  byType: readonly Pick<DamageShare, 'type' | 'amount'>[] | undefined = undefined
  wasBloodied = false
  /** What was left of it at 0 hit points is enough to kill. */
  isMassive = false
  hasDroppedTarget = false
  /** A feature has left the target with 1 hit point. */
  isSurvived = false
}
