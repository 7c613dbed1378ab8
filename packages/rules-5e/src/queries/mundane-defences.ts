import { DAMAGE, maskOf, TAG } from '../schema/terms.ts'
import type { Defences } from '../state/compiled-creature.ts'
import type { Use } from '../state/use.ts'
import { type Enchantment, weaponQualitiesOf } from './weapons.ts'

export type DamageDefences = Pick<Defences, 'resistant' | 'immune'>

/** `own` with the target's defences against nonmagical attacks, for an attacker under `effects`. */
export function withMundane(
  use: Use,
  own: DamageDefences,
  effects: readonly Enchantment[],
): DamageDefences {
  const { target, power, d20, magical } = use
  if (magical || !(d20.isAttack || power?.attack) || (power?.tags ?? 0) & TAG.enchanted) return own
  const qualities = weaponQualitiesOf(use.actor, power?.weapon?.name, effects)
  let { resistant, immune } = own
  for (const defence of target.compiled.mundane ?? []) {
    if (qualities.some((one) => one === 'magical' || defence.unless?.includes(one))) continue
    if (defence.immune) immune |= maskOf(DAMAGE, defence.types)
    else resistant |= maskOf(DAMAGE, defence.types)
  }
  return { resistant, immune }
}
