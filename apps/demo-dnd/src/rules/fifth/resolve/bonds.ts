import { rollAttack, rollDamage } from '../../attack-roll.ts'
import type { DamageShare } from '../rolls.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Use } from '../state/use.ts'
import type { Bond } from '../vocabulary/effect.ts'
import type { AttackStep, DamagePart } from '../vocabulary/steps.ts'
import { CONDITION, type DamageType } from '../vocabulary/terms.ts'
import { gatherJitters, slantFor, withExhaustion } from './d20-test.ts'
import { endEffect } from './effects.ts'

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

export function strikeBond({ actor, name }: Use, step: AttackStep, effect: Effect): void {
  const bond = effect.spec.bond as Bond
  const { fight } = actor
  const slant = slantFor(actor, step.bonus)
  if (actor.is(CONDITION.restrained)) slant.disadvantage = 'restrained'
  gatherJitters(slant, actor)
  const { bonus, disadvantage } = slant
  const roll = rollAttack(fight.world, { bonus, ac: bond.ac, advantage: null, disadvantage })
  const target = effect.bearer.entity
  fight.report?.({
    kind: 'strike',
    actor: actor.entity,
    target,
    ability: name,
    roll,
    adjustments: withExhaustion(actor, []),
    cover: 0,
    bond: effect.kind.name,
  })
  if (roll.outcome === 'miss') return
  const from = bond.hp - effect.tally
  const shares: DamageShare[] | undefined = fight.report && []
  for (const { dice, type } of plainParts(step)) {
    const damage = rollDamage(fight.world, dice, roll.outcome === 'critical')
    const factor = bondFactor(bond, type)
    const amount = damage.total * factor
    effect.tally += amount
    shares?.push({
      type,
      rolls: [damage],
      defences:
        factor === 1 ? [] : [{ what: factor ? 'vulnerable' : 'immune', causes: [], to: amount }],
      amount,
    })
  }
  const to = Math.max(0, bond.hp - effect.tally)
  fight.report?.({ kind: 'bond', actor: target, bond: effect.kind.name, shares, hp: { from, to } })
  if (to === 0) endEffect(effect, 'destroyed')
}
