// Turns a feature that no pack has into one of the hero's own.

import { flat } from '@encounter-lab/content/builders.ts'
import type { WeaponChange } from '@encounter-lab/content/packs/changes.ts'
import { onlyIf } from '@encounter-lab/content/packs/placeholders.ts'
import type { Feature } from '@encounter-lab/content/packs/schema.ts'
import { SPELL_ATTACK } from '@encounter-lab/content/srd/items/parts.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { GivenFeature, RollBonuses } from './facts.ts'
import { readFeature } from './prose/read.ts'
import { bearsOnFight } from './prose/words.ts'

const LONGEST_SOURCE = 20_000

function templatesOf(bonuses: RollBonuses): Pick<Feature, 'ability' | 'weaponChange'> | undefined {
  if (!Object.values(bonuses).some(Boolean)) return undefined
  const { meleeAttack, meleeDamage, rangedAttack, rangedDamage, spellAttack, dc } = bonuses
  const rollOf = (amount: number | undefined, roll: RollModifier): RollModifier[] =>
    amount ? [{ ...roll, [amount < 0 ? 'penalty' : 'bonus']: flat(Math.abs(amount)) }] : []
  const rolls = [
    ...rollOf(spellAttack, { on: ['attack'], when: SPELL_ATTACK }),
    ...rollOf(dc, { on: ['dc'] }),
  ]
  const changesWeapons = meleeAttack || meleeDamage || rangedAttack || rangedDamage
  return {
    ...(rolls.length > 0 && { ability: { grants: { rolls } } }),
    ...(changesWeapons && {
      weaponChange: onlyIf<WeaponChange>(
        'weapon.ranged',
        { bonus: rangedAttack, damage: rangedDamage },
        { bonus: meleeAttack, damage: meleeDamage },
      ),
    }),
  }
}

export interface OwnFeature {
  readonly feature: Feature
  /** The fight lacks nothing of it. */
  readonly isPlayed: boolean
}

export function ownFeatureOf(given: GivenFeature): OwnFeature {
  const { name, text = '', bonuses = {} } = given
  const plain = {
    name,
    ...(text && { source: { title: name, text: text.slice(0, LONGEST_SOURCE) } }),
  }
  const ofBonuses = templatesOf(bonuses)
  if (ofBonuses && !text) return { feature: { ...plain, ...ofBonuses }, isPlayed: true }
  if (ofBonuses) {
    const ability = { ...ofBonuses.ability, missing: ['Only its bonuses to rolls are played.'] }
    return { feature: { ...plain, ...ofBonuses, ability }, isPlayed: false }
  }
  const read = readFeature(given)
  if (read?.ability) return { feature: { ...plain, ...read }, isPlayed: true }
  if (read || !bearsOnFight(text)) return { feature: { ...plain, noncombat: true }, isPlayed: true }
  return { feature: { ...plain, ability: { missing: ['It is not played.'] } }, isPlayed: false }
}
