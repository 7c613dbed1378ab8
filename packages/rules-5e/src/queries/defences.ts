import { DAMAGE, type DamageType, maskOf, TAG } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Defences } from '../state/compiled-creature.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Use } from '../state/use.ts'
import { RollModifiers } from './roll-modifiers.ts'
import type { Enchantment } from './weapons.ts'
import { weaponQualitiesOf } from './weapons.ts'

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

/** What the use's target resists of it, and is immune to. */
export function defencesAgainst(use: Use): DamageDefences {
  const { target } = use
  const own = target.compiled.mundane
    ? withMundane(use, target.status, use.actor.effects)
    : target.status
  if (!target.fight.catalogue.ignoresResistance || own.resistant === 0) return own
  const modifiers = new RollModifiers()
  modifiers.gather(use.actor, ROLL.damage, undefined, target, use)
  return { immune: own.immune, resistant: own.resistant & ~modifiers.ignoredResistance }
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

/** Damage that offers a choice of types, with the one that does most to the target. */
export function withBestType<
  Part extends { type?: DamageType | undefined; or?: readonly DamageType[] | undefined },
>(part: Part, target: Combatant, defences: DamageDefences): Part {
  if (!part.or || !part.type) return part
  const factorOf = (type: DamageType): number => damageFactor(target, type, defences)
  return {
    ...part,
    type: part.or.reduce(
      (best, type) => (factorOf(type) > factorOf(best) ? type : best),
      part.type,
    ),
  }
}
