// For features that build on Sneak Attack. They are asked about after it, and share its one use a turn.

import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { d, extra, madeWith, not } from '../../../builders.ts'
import { hasLeft } from '../../../feature-builders.ts'

export const SNEAK_ATTACK = 'Sneak Attack'
export const SNEAK_DAMAGE: Step = extra(d('=sneakDice', 6))
export const BY_FINESSE: Test = madeWith('finesse')
export const HAS_SNEAK_ATTACKED: readonly Test[] = [BY_FINESSE, not(hasLeft(SNEAK_ATTACK))]
export const NO_CUNNING_STRIKE = 'No Cunning Strike goes with a Sneak Attack that only this allows.'
