import type { Box } from '../board/box.ts'
import { boxAt } from '../board/box.ts'
import type { Ability } from '../schema/ability.ts'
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
  { name }: Ability,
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
  return !!weapon && weapon !== use?.power?.ability.name
}

export function isMagicWeapon({ compiled, effects }: Combatant, name: string): boolean {
  return (
    compiled.powers.some(({ ability, tags }) => ability.name === name && tags & TAG.enchanted) ||
    effects.some(({ weapon, spec }) => weapon === name && spec.weapons?.includes('magical'))
  )
}

export function holdsPlainMetal(creature: Combatant): boolean {
  const held = weaponInHand(creature)
  return !!held?.weapon?.metal && !isMagicWeapon(creature, held.name)
}
