import { rollAttack, rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { bondFactor, plainParts } from '../queries/bonds.ts'
import { applyPoisonedAndFrightened, d20Modifiers, withExhaustion } from '../queries/d20-test.ts'
import type { Bond } from '../schema/effect.ts'
import type { DamageShare } from '../schema/rolls.ts'
import type { AttackStep } from '../schema/steps.ts'
import { CONDITION, TAG } from '../schema/terms.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { rollModifierDice } from './d20-test.ts'
import { endEffect } from './effects.ts'
import { runSteps } from './steps.ts'

export function strikeBond(use: Use, step: AttackStep, effect: Effect): void {
  const { actor, name, power } = use
  const bond = effect.spec.bond as Bond
  const { fight } = actor
  const modifiers = d20Modifiers(actor, step.bonus)
  if (actor.is(CONDITION.restrained)) modifiers.disadvantage = 'restrained'
  applyPoisonedAndFrightened(modifiers, actor)
  const score = (power?.tags ?? 0) & TAG.strength ? 'str' : 'dex'
  modifiers.gather(actor, ROLL.attack, score, effect.bearer, use)
  const adjustments = rollModifierDice(modifiers, actor)
  const { bonus, advantage, disadvantage } = modifiers
  const roll = rollAttack(fight.world, { bonus, ac: bond.ac, advantage, disadvantage })
  const target = effect.bearer.entity
  fight.report?.({
    kind: 'strike',
    actor: actor.entity,
    target,
    ability: name,
    roll,
    adjustments: withExhaustion(actor, adjustments),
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
  if (to > 0) return
  const { source, kind } = effect
  endEffect(effect, 'destroyed')
  if (bond.whenDestroyed) runSteps(new Use(source, source, kind.name), bond.whenDestroyed)
}
