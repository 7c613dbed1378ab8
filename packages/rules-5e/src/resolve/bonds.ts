import { rollAttack, rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { bondFactor, plainParts } from '../queries/bonds.ts'
import { applyPoisonedAndFrightened, d20Modifiers, withExhaustion } from '../queries/d20-test.ts'
import type { Bond } from '../schema/effect.ts'
import type { DamageShare, ExplainedRoll } from '../schema/rolls.ts'
import type { AttackStep } from '../schema/steps.ts'
import type { DamageType } from '../schema/terms.ts'
import { CONDITION, TAG } from '../schema/terms.ts'
import { ROLL } from '../state/compiled-creature.ts'
import type { Effect } from '../state/effect.ts'
import { Use } from '../state/use.ts'
import { rollModifierDice } from './d20-test.ts'
import { endEffect } from './effects.ts'
import { runSteps } from './steps.ts'

export function shareOnObject(bond: Bond, type: DamageType, roll: ExplainedRoll): DamageShare {
  const factor = bondFactor(bond, type)
  const amount = roll.total * factor
  return {
    type,
    rolls: [roll],
    defences:
      factor === 1 ? [] : [{ what: factor ? 'vulnerable' : 'immune', causes: [], to: amount }],
    amount,
  }
}

/** Rolls an attack on the web, the rope or the wall of an effect. Returns the damage of a hit. */
export function strikeObject(
  use: Use,
  step: AttackStep,
  bond: Bond,
  effect: Effect,
  isFar = false,
): DamageShare[] | undefined {
  const { actor, name, power } = use
  const isWall = !!effect.spec.zone?.wall
  const holder = isWall ? actor : effect.bearer
  const { fight } = actor
  const modifiers = d20Modifiers(actor, step.bonus)
  if (actor.is(CONDITION.restrained)) modifiers.disadvantage = 'restrained'
  if (isFar) modifiers.disadvantage = 'long range'
  applyPoisonedAndFrightened(modifiers, actor)
  const score = (power?.tags ?? 0) & TAG.strength ? 'str' : 'dex'
  modifiers.gather(actor, ROLL.attack, score, holder, use)
  const adjustments = rollModifierDice(modifiers, actor)
  const { bonus, advantage, disadvantage } = modifiers
  const roll = rollAttack(fight.world, { bonus, ac: bond.ac, advantage, disadvantage })
  fight.report?.({
    kind: 'strike',
    actor: actor.entity,
    target: holder.entity,
    ability: name,
    roll,
    adjustments: withExhaustion(actor, adjustments),
    cover: 0,
    bond: effect.kind.name,
    ...(isWall && { isWall }),
  })
  if (roll.outcome === 'miss') return undefined
  return plainParts(step).map(({ dice, type }) =>
    shareOnObject(bond, type, rollDamage(fight.world, dice, roll.outcome === 'critical')),
  )
}

export function strikeBond(use: Use, step: AttackStep, effect: Effect): void {
  const bond = effect.spec.bond as Bond
  const shares = strikeObject(use, step, bond, effect)
  if (!shares) return
  const { fight, entity: target } = effect.bearer
  const from = bond.hp - effect.tally
  effect.tally += sum(shares.map(({ amount }) => amount))
  const to = Math.max(0, bond.hp - effect.tally)
  fight.report?.({ kind: 'bond', actor: target, bond: effect.kind.name, shares, hp: { from, to } })
  if (to > 0) return
  const { source, kind } = effect
  endEffect(effect, 'destroyed')
  if (bond.whenDestroyed) runSteps(new Use(source, source, kind.name), bond.whenDestroyed)
}
