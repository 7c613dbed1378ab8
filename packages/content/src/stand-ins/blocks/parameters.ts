// The parameters that several blocks have, and the parts of a template that read them.

import type { Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Cost } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { DamageType, Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { d } from '../../builders.ts'
import { times } from '../../feature-builders.ts'
import { type Amount, formula, onlyIf } from '../../packs/placeholders.ts'
import type { Parameter } from '../../packs/schema.ts'

const ofKind =
  <Usual extends Parameter['usual']>(kind: Parameter['kind']) =>
  (name: string, label: string, usual: Usual): Parameter => ({ name, label, kind, usual })

export const number = ofKind<Amount>('number')
/** Its value is the number of sides. */
export const die = ofKind<Amount>('die')
export const flag = ofKind<boolean>('flag')

export const BEST_MODIFIER = 'max(str, dex, con, int, wis, cha)'

export const dice = (count: Amount, sides: Amount, plus: Amount = 0): Parameter[] => [
  number('dice', 'Number of dice', count),
  die('die', 'Die', sides),
  number('plus', 'Added to the roll', plus),
]
export const DICE = d('=dice', '=die', '=plus')

export const damageType = (usual: DamageType): Parameter =>
  ofKind('damageType')('type', 'Damage type', usual)
export const TYPE = formula<DamageType>('type')

export const SAVE_DC = number('dc', 'Save DC', `=8 + proficiency + ${BEST_MODIFIER}`)
export const savingThrow = (usual: Score): Parameter[] => [
  ofKind('score')('save', 'Saving throw', usual),
  SAVE_DC,
]
export const SAVE = formula<Score>('save')

export const uses = (usual: Amount): Parameter => number('uses', 'Uses (0 for no limit)', usual)
export const USES: Uses = onlyIf('uses > 0', times('=uses'))

export const bonusAction = (usual: boolean): Parameter =>
  flag('bonusAction', 'Takes a Bonus Action, not an action', usual)
export const COST = onlyIf<Cost>('bonusAction', 'bonus', 'action')

export const range = (usual: number, label = 'Range in feet'): Parameter =>
  number('range', label, usual)
export const RANGE = formula('range')
