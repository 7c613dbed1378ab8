import type { Box } from '../board/box.ts'
import { boxAt } from '../board/box.ts'
import type { Ability } from '../schema/ability.ts'
import type { Modifiers } from '../schema/effect.ts'
import type { WeaponQuality } from '../schema/terms.ts'
import { TAG } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { RuleFlag } from '../state/flags.ts'
import { Zone } from '../state/traits.ts'
import type { Use } from '../state/use.ts'

const CORROSION_THAT_DESTROYS = 5

/** The weapon in its hand: the one that it used last, or else its first. */
export function weaponInHand(creature: Combatant): Ability | undefined {
  const name = creature.wielded ?? creature.compiled.weapon
  const weapon = creature.sheet.abilities.find((ability) => ability.weapon && ability.name === name)
  return weapon && !whyWeaponIsLost(creature, weapon) ? weapon : undefined
}

export function whyWeaponIsLost(
  { flags, effects }: Combatant,
  { name }: Pick<Ability, 'name'>,
): string | undefined {
  if (!flags.weaponDropped && !flags.weaponCorroded) return undefined
  const count = (flag: RuleFlag): number =>
    effects.filter(({ weapon, kind }) => weapon === name && kind.flags[flag]).length
  if (count('weaponCorroded') >= CORROSION_THAT_DESTROYS) return 'That weapon is destroyed'
  return count('weaponDropped') > 0 ? 'It has dropped that weapon' : undefined
}

/** Where a dropped weapon lies. */
export function placeOfDropped({ entity }: Effect): Box {
  const { x, y, z } = entity.getOrThrow(Zone)
  return boxAt(x, y, z, 1)
}

/** The torches and grapples that take a hand each, oldest first. */
export function heldInHands({ causedEffects }: Combatant): Effect[] {
  return causedEffects.filter(({ spec }) => spec.takesHand)
}

export function freeHandsOf(creature: Combatant): number {
  return (creature.sheet.shield ? 1 : 2) - heldInHands(creature).length
}

/** An effect that is on a weapon bears only on attacks with that weapon. */
export function isOnOtherWeapon(
  { weapon }: { weapon?: string | null },
  use: Use | undefined,
): boolean {
  return !!weapon && weapon !== use?.power?.weapon?.name
}

export type Enchantment = { readonly spec: Modifiers; readonly weapon?: string | null }

/** What a creature's attacks with a weapon, or without one, count as while it is under `effects`. */
export function weaponQualitiesOf(
  { sheet }: Combatant,
  name: string | undefined,
  effects: readonly Enchantment[],
): WeaponQuality[] {
  return [
    ...sheet.abilities.flatMap(({ grants }) => grants?.weapons ?? []),
    ...effects.flatMap(({ weapon, spec }) =>
      weapon && weapon !== name ? [] : (spec.weapons ?? []),
    ),
  ]
}

export function isMagicWeapon(creature: Combatant, name: string): boolean {
  return (
    creature.compiled.powers.some(
      ({ weapon, tags }) => weapon?.name === name && tags & TAG.enchanted,
    ) || weaponQualitiesOf(creature, name, creature.effects).includes('magical')
  )
}

/** The weapon in its hand, unless that is magical. */
export function plainWeaponInHand(creature: Combatant): Ability | undefined {
  const held = weaponInHand(creature)
  return held && !isMagicWeapon(creature, held.name) ? held : undefined
}

/** A nonmagical metal weapon that it has: the one in its hand, or else the first that it carries. */
export function plainMetalWeaponOf(creature: Combatant): Ability | undefined {
  return [weaponInHand(creature), ...creature.sheet.abilities].find(
    (one) =>
      one?.weapon?.metal && !whyWeaponIsLost(creature, one) && !isMagicWeapon(creature, one.name),
  )
}
