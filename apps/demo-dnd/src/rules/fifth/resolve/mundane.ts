import type { Combatant } from '../state/combatant.ts'
import type { Defences } from '../state/kit.ts'
import type { Use } from '../state/use.ts'
import type { Modifiers } from '../vocabulary/effect.ts'
import { DAMAGE, maskOf, TAG, type Temper } from '../vocabulary/terms.ts'

export type Guard = Pick<Defences, 'resistant' | 'immune'>

function tempersOf({ sheet }: Combatant, effects: readonly { spec: Modifiers }[]): Temper[] {
  return [
    ...sheet.abilities.flatMap(({ grants }) => grants?.weapons ?? []),
    ...effects.flatMap(({ spec }) => spec.weapons ?? []),
  ]
}

/** `own` with the target's defences against nonmagical attacks, for an attacker under `effects`. */
export function withMundane(
  { actor, target, power, attack, magical }: Use,
  own: Guard,
  effects: readonly { spec: Modifiers }[],
): Guard {
  if (magical || !(attack || power?.attack) || (power?.tags ?? 0) & TAG.enchanted) return own
  const tempers = tempersOf(actor, effects)
  let { resistant, immune } = own
  for (const defence of target.kit.mundane ?? []) {
    if (tempers.some((one) => one === 'magical' || defence.unless?.includes(one))) continue
    if (defence.immune) immune |= maskOf(DAMAGE, defence.types)
    else resistant |= maskOf(DAMAGE, defence.types)
  }
  return { resistant, immune }
}

/** What the use's target resists of it, and is immune to. */
export function guardAgainst(use: Use): Guard {
  const { target } = use
  return target.kit.mundane ? withMundane(use, target.status, use.actor.effects) : target.status
}
