// For features that build on Martial Arts and Focus Points.

import type { Expense } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { d, madeWith } from '../../../builders.ts'
import { dcBy, spend } from '../../../feature-builders.ts'
import type { WeaponChange } from '../../../packs/changes.ts'
import { type Amount, onlyIf } from '../../../packs/placeholders.ts'
import { FOCUS_POINTS } from '../../../srd/classes/focus.ts'

export const MONK_DC = dcBy('wis')
export const BY_UNARMED_STRIKE: Test = madeWith('unarmed')

export const martialDice = (count: Amount, plus: Amount = 0): Dice =>
  d(count, '=martialArtsDie', plus)

export const focus = (points: number): Expense[] => spend(FOCUS_POINTS, points)

export const forUnarmedStrikes = (change: WeaponChange): WeaponChange =>
  onlyIf('weapon.unarmed', change)
