import type { Bond } from '../schema/effect.ts'
import type { AttackStep, DamagePart } from '../schema/steps.ts'
import type { DamageType } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'

/** The web or rope on a creature. An attack on oneself or on a friend is aimed at that. */
export function bondOn(creature: Combatant): Effect | undefined {
  return creature.effects.find(({ spec }) => spec.bond)
}

export function bondFactor({ immune, vulnerable }: Bond, type: DamageType): number {
  if (immune?.includes(type)) return 0
  return vulnerable?.includes(type) ? 2 : 1
}

/** The damage of a hit, without what depends on hitting a creature. */
export function plainParts({ hit }: AttackStep): DamagePart[] {
  return hit
    .flatMap((step) => (step.do === 'damage' ? step.parts : []))
    .filter(({ when = [] }) => when.every(({ not }) => not))
}
