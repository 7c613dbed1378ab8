import { gapBetween } from '../board/box.ts'
import { freeHandsOf, heldInHands, placeOfDropped, weaponInHand } from '../queries/weapons.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Power } from '../state/power.ts'
import { Use } from '../state/use.ts'
import { applyCommonEffect, endEffect } from './effects.ts'
import { reportMishap } from './report.ts'
import { runSteps } from './steps.ts'

function letGo(effect: Effect): void {
  const { source, bearer, spec } = effect
  endEffect(effect, 'letGo', source.name)
  if (spec.whenDropped) runSteps(new Use(source, bearer, spec.name), spec.whenDropped)
}

/** Lets go of torches and grappled creatures, the oldest first, until the power has the hands that it needs. */
export function takeInHand(actor: Combatant, { hands, weapon, ofSpell, spell }: Power): void {
  if (weapon) actor.wielded = weapon.name
  if (actor.causedEffects.length === 0) return
  const held = heldInHands(actor)
  // A spell that is on the weapon takes the same hand as that.
  const others = held.filter(({ kind }) => !ofSpell || spell || kind.spell?.name !== ofSpell.name)
  for (const effect of others)
    if (freeHandsOf(actor) + held.length - others.length < hands) letGo(effect)
}

export function disarm(creature: Combatant): void {
  if (creature.flags.noObjects) return
  for (const effect of heldInHands(creature)) if (effect.bearer === creature) letGo(effect)
  const weapon = weaponInHand(creature)
  if (!weapon || !applyCommonEffect(creature, 'droppedWeapon')) return
  reportMishap(creature, 'dropsWeapon', weapon.name)
  for (const effect of creature.effects)
    if (effect.weapon === weapon.name && effect.spec.whenDropped) letGo(effect)
}

/** On its own turn, a creature picks up whatever it has dropped within reach. */
export function pickUpWeapons(creature: Combatant): void {
  if (!creature.flags.weaponDropped || !creature.isAble || creature.flags.fleeing) return
  for (const effect of creature.effects) {
    const liesLoose = effect.kind.flags.weaponDropped && !effect.spec.escape
    if (!liesLoose || gapBetween(creature, placeOfDropped(effect)) > 1) continue
    reportMishap(creature, 'picksUp', effect.weapon ?? undefined)
    endEffect(effect, 'usedUp')
  }
}
