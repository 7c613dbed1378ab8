import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Item } from '../packs/schema.ts'
import { type Hero, hasFeature } from './hero.ts'

const NOISY: RollModifier = { on: ['check'], skill: 'stealth', edge: 'disadvantage' }

/** The source of an imported hero may have trained it in a way that is not known here. */
const UNTRAINED = {
  missing: ['Its class is not trained with this, and it suffers nothing for that.'],
}

/** What there is to say of its armour and shield, besides their AC. */
export function armorAbilities({ armor, hasShield, armorTraining }: Hero): Ability[] {
  const worn = { cost: 'passive', bodily: true } as const
  const abilities: Ability[] = []
  const isUntrained = armor && !armorTraining.includes(armor.weight)
  if (armor?.noisy || isUntrained)
    abilities.push({
      name: armor.name,
      ...worn,
      ...(armor.noisy && { grants: { rolls: [NOISY] } }),
      ...(isUntrained && UNTRAINED),
    })
  if (hasShield && !armorTraining.includes('shield'))
    abilities.push({ name: 'Carried shield', ...worn, ...UNTRAINED })
  return abilities
}

/** All armour from the Chain Shirt up is of metal. */
const LEAST_METAL_AC = 13

export function armorNumbersOf(
  hero: Hero,
): Pick<Sheet, 'ac' | 'armored' | 'armor' | 'shield' | 'speeds'> {
  const { armor, hasShield, baseAcs, features, sheet } = hero
  const { dex } = hero.modifiers
  const shield = hasShield ? 2 : 0
  const worn = armor
    ? armor.ac + { light: dex, medium: Math.min(2, dex), heavy: 0 }[armor.weight]
    : 10 + dex
  const isTooHeavy = sheet.scores.str < (armor?.strength ?? 0)
  return {
    ac: Math.max(worn, ...baseAcs) + shield,
    armored: armor && true,
    armor: armor && {
      ac: armor.ac,
      // The bonus of Defense goes with the armour.
      without: 10 + dex + shield - (hasFeature(hero, 'Defense') ? 1 : 0),
      metal: armor.ac >= LEAST_METAL_AC || undefined,
      magical:
        features.some(({ feature }) => (feature as Item).base?.kind === 'armor') || undefined,
    },
    shield: hasShield || undefined,
    speeds: { ...sheet.speeds, walk: Math.max(0, sheet.speeds.walk - (isTooHeavy ? 10 : 0)) },
  }
}
