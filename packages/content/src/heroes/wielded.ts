import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType, Score, Tag } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { anyOf, flat, not } from '../builders.ts'
import type { Mastery, Weapon } from './gear.ts'
import { has } from './gear.ts'
import type { Hero } from './hero.ts'

/** A weapon in one hero's hands, which that hero's features may change. */
export interface Wielded {
  readonly weapon: Weapon
  score: Score
  isTrained: boolean
  dice: Dice
  /** Other damage types that it may deal, and what must hold for that. */
  or?: { readonly types: DamageType[]; readonly when?: Test }
  bonus: number
  /** No die counts as less than this in a melee attack with both hands. */
  least?: number
  critical?: number
  /** The extra attack of a Light weapon adds the modifier too. */
  addsModifierToExtraAttack?: boolean
  readonly tags: Tag[]
  /** The first is its own. */
  readonly masteries: Mastery[]
}

export const UNARMED_STRIKE: Weapon = {
  name: 'Unarmed Strike',
  dice: flat(1),
  type: 'bludgeoning',
  mastery: 'Push',
  properties: [],
}

/** With the Grapple and the Shove, which are Unarmed Strikes too. */
export const UNARMED_OPTIONS = [UNARMED_STRIKE.name, 'Grapple', 'Shove']

export function isTrainedWith({ training }: Hero, weapon: Weapon): boolean {
  return !has(weapon, 'martial') || !!training.martial?.(weapon)
}

export function meleeWeaponsOf({ weapons }: Hero): Weapon[] {
  return [...new Set(weapons)].filter((weapon) => !has(weapon, 'ranged'))
}

export function wield(hero: Hero, weapon: Weapon): Wielded {
  const { str, dex } = hero.modifiers
  const isRanged = has(weapon, 'ranged')
  const isFinesse = has(weapon, 'finesse')
  const tags: Tag[] = [weapon === UNARMED_STRIKE ? 'unarmed' : 'weapon']
  if (isRanged || isFinesse) tags.push('finesse')
  if (!isRanged && weapon !== UNARMED_STRIKE) tags.push('handheld')
  if (has(weapon, 'light')) tags.push('light')
  const wielded: Wielded = {
    weapon,
    score: (isFinesse ? dex > str : isRanged) ? 'dex' : 'str',
    isTrained: isTrainedWith(hero, weapon),
    dice: weapon.dice,
    bonus: 0,
    tags,
    masteries: [],
  }
  for (const change of hero.weaponChanges) change(wielded)
  return wielded
}

/** One part for each way in which the weapon can be held. Estimates go by the one whose test is negated. */
function partsByGrip({ hasShield }: Hero, { weapon, dice, least }: Wielded): DamagePart[] {
  const { type } = weapon
  if (has(weapon, 'twoHanded')) return [{ dice, type, least }]
  const larger = { ...weapon.dice, sides: weapon.dice.sides + 2 }
  const gains = least || meanOf(larger) > meanOf(dice)
  if (!has(weapon, 'versatile') || hasShield || !gains) return [{ dice, type }]
  const isOneHanded = anyOf(not({ is: 'hands', atLeast: 2, self: true }), { is: 'ranged' })
  return [
    { dice: larger, type, least, when: [not(isOneHanded)] },
    { dice, type, when: [isOneHanded] },
  ]
}

/** Its damage with this much added. Just one of the parts applies to any blow. */
export function damagePartsOf(hero: Hero, wielded: Wielded, modifier: number): DamagePart[] {
  const { or } = wielded
  return partsByGrip(hero, wielded).flatMap((held): DamagePart[] => {
    const part = { ...held, dice: { ...held.dice, bonus: held.dice.bonus + modifier } }
    if (!or?.when) return [or ? { ...part, or: or.types } : part]
    const { when = [] } = part
    return [
      { ...part, when: [...when, not(or.when)] },
      { ...part, or: or.types, when: [...when, or.when] },
    ]
  })
}
