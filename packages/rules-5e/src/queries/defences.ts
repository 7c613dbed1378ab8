import type { Modifiers } from '../schema/effect.ts'
import { DAMAGE, type DamageType, maskOf, TAG, type WeaponQuality } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Defences } from '../state/compiled-creature.ts'
import type { Use } from '../state/use.ts'

export type DamageDefences = Pick<Defences, 'resistant' | 'immune'>

function weaponQualitiesOf(
  { sheet }: Combatant,
  effects: readonly { spec: Modifiers }[],
): WeaponQuality[] {
  return [
    ...sheet.abilities.flatMap(({ grants }) => grants?.weapons ?? []),
    ...effects.flatMap(({ spec }) => spec.weapons ?? []),
  ]
}

/** `own` with the target's defences against nonmagical attacks, for an attacker under `effects`. */
export function withMundane(
  { actor, target, power, d20, magical }: Use,
  own: DamageDefences,
  effects: readonly { spec: Modifiers }[],
): DamageDefences {
  if (magical || !(d20.isAttack || power?.attack) || (power?.tags ?? 0) & TAG.enchanted) return own
  const qualities = weaponQualitiesOf(actor, effects)
  let { resistant, immune } = own
  for (const defence of target.compiled.mundane ?? []) {
    if (qualities.some((one) => one === 'magical' || defence.unless?.includes(one))) continue
    if (defence.immune) immune |= maskOf(DAMAGE, defence.types)
    else resistant |= maskOf(DAMAGE, defence.types)
  }
  return { resistant, immune }
}

/** What the use's target resists of it, and is immune to. */
export function defencesAgainst(use: Use): DamageDefences {
  const { target } = use
  return target.compiled.mundane
    ? withMundane(use, target.status, use.actor.effects)
    : target.status
}

/** What a point of this damage comes to, rounding aside. It is negative where it heals. */
export function damageFactor(
  { compiled: { absorbs, vulnerable } }: Combatant,
  name: DamageType,
  { immune, resistant }: DamageDefences,
): number {
  const type = DAMAGE[name]
  if (absorbs & type) return -1
  if (immune & type) return 0
  return (resistant & type ? 0.5 : 1) * (vulnerable & type ? 2 : 1)
}
