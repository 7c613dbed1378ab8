import { effect, flat, madeWith } from '@encounter-lab/content/builders.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Rule } from '../grammar/grammar.ts'
import { paraphrase } from '../grammar/paraphrase.ts'
import type { AbilityBuilder, Mutable, Tests } from '../prose/ability-builder.ts'

const corrodeWeapon = (roll: 'attack' | 'damage'): Mutable<Step> =>
  effect('Corroded weapon', {
    stacks: true,
    onWeapon: true,
    hindrances: ['weaponCorroded'],
    rolls: [{ on: [roll], penalty: flat(1) }],
  }) as Mutable<Step>

export const CORRODE_WEAPON = corrodeWeapon('attack')

export const CORRODE_ARMOR = effect('Corroded armour', {
  stacks: true,
  hindrances: ['armorCorroded'],
}) as Mutable<Step>

/** A thrown weapon touches it too, but a bow does not. */
function corrodeWhatStrikes(
  builder: AbilityBuilder,
  step = CORRODE_WEAPON,
  isOfMetal = false,
): boolean {
  const when = [{ is: 'nonmagicalWeapon' }, madeWith('handheld')] as Tests
  if (isOfMetal) when.push({ is: 'metalWeapon' })
  return (
    builder.ability.cost === 'passive' &&
    builder.triggerOn('damaged', when) &&
    builder.addSteps(step)
  )
}

export const CORROSION_CLAUSES: readonly Rule<AbilityBuilder>[] = [
  [
    'any nonmagical weapon takes a cumulative -1 penalty to attack rolls immediately after dealing damage to § and coming into contact with it\\. the weapon is destroyed if the penalty reaches -5',
    (builder) => corrodeWhatStrikes(builder),
  ],
  [
    paraphrase(
      'any nonmagical weapon( made of metal)?(?: made of metal or wood)? that hits § corrodes\\. after dealing damage~ -1 penalty to damage rolls\\. if~ -5~ destroyed',
      'weapon takes permanent and cumulative penalty drops reaches',
    ),
    (builder, ofMetal) => corrodeWhatStrikes(builder, corrodeWeapon('damage'), !!ofMetal),
  ],
  [
    'nonmagical ammunition(?: made of metal(?: or wood)?)? that hits § is destroyed after dealing damage',
    ({ ability }) => ability.cost === 'passive',
  ],
  [
    paraphrase(
      '(?:nonmagical( metal)? armor worn by the target|if the target is wearing nonmagical( metal)? armor)~ -1 penalty to the AC it offers\\. (?:the armor is destroyed if the penalty reduces its AC to 10|armor reduced to an AC of 10 is destroyed)',
      'armor partly dissolved corroded and takes permanent cumulative',
    ),
    (builder, ...metal) =>
      builder.hasTarget &&
      builder.onlyIf(metal.some(Boolean) ? [{ is: 'metalArmor' }] : []) &&
      builder.addSteps(CORRODE_ARMOR),
  ],
]
