import type { DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType, Score, Tag } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { meanOf } from '@encounter-lab/tabletop/dice.ts'
import { anyOf, flat, not } from '../builders.ts'
import type { WeaponChange } from '../packs/changes.ts'
import { lookUp } from '../packs/lookup.ts'
import type { Mastery, Weapon } from './gear.ts'
import { has, WEAPONS } from './gear.ts'
import type { Hero } from './hero.ts'
import { expandFeature } from './scope.ts'
import { factsOf, isTrainedByClass } from './weapon-facts.ts'

/** A weapon in one hero's hands, which that hero's features may change. */
export interface Wielded {
  /** With the properties and the range that it has in these hands. */
  weapon: Weapon
  score: Score
  isTrained: boolean
  dice: Dice
  /** Other damage types that it may always deal, and those that something must hold for. */
  otherTypes?: readonly DamageType[]
  or?: { readonly types: readonly DamageType[]; readonly when: Test }
  /** Added to its attack rolls, and to its damage. */
  bonus: number
  damage: number
  /** More damage of each hit, and what follows that. */
  readonly parts: DamagePart[]
  readonly onHit: Step[]
  /** No die counts as less than this in a melee attack with both hands. */
  least?: number
  critical?: number
  /** The extra attack of a Light weapon adds the modifier too. */
  addsModifierToExtraAttack?: boolean
  /** Added to its reach. */
  reach: number
  readonly bonusAttacks: NonNullable<WeaponChange['bonusAttack']>[]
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

function applyChange({ modifiers }: Hero, wielded: Wielded, change: WeaponChange): void {
  const { score, dice, critical, or, gains = [], loses = [] } = change
  const { weapon, masteries } = wielded
  wielded.weapon = {
    ...weapon,
    type: change.type ?? weapon.type,
    range: change.range ?? weapon.range,
    properties: [...weapon.properties, ...gains].filter((property) => !loses.includes(property)),
  }
  if (score && modifiers[score] > modifiers[wielded.score]) wielded.score = score
  if (dice && meanOf(dice) > meanOf(wielded.dice)) wielded.dice = dice
  if (critical) wielded.critical = Math.min(critical, wielded.critical ?? critical)
  if (masteries.length > 0)
    masteries.push(...(change.masteries ?? []).filter((one) => !masteries.includes(one)))
  wielded.isTrained ||= !!change.trained
  wielded.addsModifierToExtraAttack ||= change.addsModifierToExtraAttack
  wielded.bonus += change.bonus ?? 0
  wielded.damage += change.damage ?? 0
  wielded.reach += change.reach ?? 0
  wielded.least = change.least ?? wielded.least
  if (or?.when) wielded.or = { types: or.types, when: or.when }
  else if (or) wielded.otherTypes = [...(wielded.otherTypes ?? []), ...or.types]
  wielded.parts.push(...(change.parts ?? []))
  wielded.onHit.push(...(change.onHit ?? []))
  if (change.bonusAttack) wielded.bonusAttacks.push(change.bonusAttack)
  wielded.tags.push(...(change.tags ?? []))
}

/** A magic weapon changes only itself. */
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
    isTrained: isTrainedByClass(hero, weapon),
    dice: weapon.dice,
    bonus: 0,
    damage: 0,
    parts: [],
    onHit: [],
    reach: 0,
    bonusAttacks: [],
    tags,
    masteries: hero.mastered.has(weapon.name) ? [weapon.mastery] : [],
  }
  const scope = { weapon: factsOf(weapon) }
  for (const gained of hero.features) {
    const isForAnother = gained.base !== weapon.name && lookUp(WEAPONS, gained.base ?? '')
    const change = !isForAnother && expandFeature(hero, gained, 'weaponChange', scope)
    if (change) applyChange(hero, wielded, change)
  }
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
  const { otherTypes, or } = wielded
  return partsByGrip(hero, wielded).flatMap((held): DamagePart[] => {
    const dice = { ...held.dice, bonus: held.dice.bonus + modifier }
    const part = { ...held, dice, ...(otherTypes && { or: otherTypes }) }
    if (!or) return [part]
    const { when = [] } = part
    return [
      { ...part, when: [...when, not(or.when)] },
      { ...part, or: [...(otherTypes ?? []), ...or.types], when: [...when, or.when] },
    ]
  })
}
