import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Hero } from './hero.ts'

const NOISY: RollModifier = { on: ['check'], skill: 'stealth', edge: 'disadvantage' }

/** A feat or a second class may have trained it, which a plan can't say. */
const UNTRAINED = {
  missing: ['Its class is not trained with this, and it suffers nothing for that.'],
}

/** What there is to say of its armour and shield, besides their AC. */
export function armorAbilities({ armor, hasShield, training }: Hero): Ability[] {
  const worn = { cost: 'passive', bodily: true } as const
  const abilities: Ability[] = []
  const isUntrained = armor && !training.armor.includes(armor.weight)
  if (armor?.noisy || isUntrained)
    abilities.push({
      name: armor.name,
      ...worn,
      ...(armor.noisy && { grants: { rolls: [NOISY] } }),
      ...(isUntrained && UNTRAINED),
    })
  if (hasShield && !training.armor.includes('shield'))
    abilities.push({ name: 'Carried shield', ...worn, ...UNTRAINED })
  return abilities
}
