import { effect, flat, madeWith } from '@encounter-lab/content/builders.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { AbilityBuilder, Mutable, Tests } from '../ability-builder.ts'
import type { Rule } from '../grammar.ts'

export const CORRODE_WEAPON = effect('Corroded weapon', {
  stacks: true,
  onWeapon: true,
  hindrances: ['weaponCorroded'],
  rolls: [{ on: ['attack'], penalty: flat(1) }],
}) as Mutable<Step>

export const CORRODE_ARMOR = effect('Corroded armour', {
  stacks: true,
  hindrances: ['armorCorroded'],
}) as Mutable<Step>

/** A thrown weapon touches it too, but a bow does not. */
function corrodeWhatStrikes(builder: AbilityBuilder): boolean {
  const when = [{ is: 'nonmagicalWeapon' }, madeWith('handheld')] as Tests
  return (
    builder.ability.cost === 'passive' &&
    builder.triggerOn('damaged', when) &&
    builder.addSteps(CORRODE_WEAPON)
  )
}

export const CORROSION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'any nonmagical weapon takes a cumulative -1 penalty to attack rolls immediately after dealing damage to § and coming into contact with it\\. the weapon is destroyed if the penalty reaches -5',
    corrodeWhatStrikes,
  ],
  [
    'nonmagical armor worn by the target takes a -1 penalty to the AC it offers\\. the armor is destroyed if the penalty reduces its AC to 10',
    (builder) => builder.hasTarget && builder.addSteps(CORRODE_ARMOR),
  ],
]
