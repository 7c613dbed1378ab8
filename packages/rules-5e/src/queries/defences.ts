import { DAMAGE, type DamageType } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Use } from '../state/use.ts'
import { type DamageDefences, withMundane } from './mundane-defences.ts'
import { RollModifiers } from './roll-modifiers.ts'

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
