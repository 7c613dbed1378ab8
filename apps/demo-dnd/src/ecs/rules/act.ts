import { type AttackOdds, rollAttack, rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import { Armor, dealDamage, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { activeCreature, Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'
import { poisonedEffect, resolvePoisonStrike } from './poison.ts'
import { targetsInReach } from './targets.ts'
import { type ActionKind, Attack, HasEffect, Intent } from './traits.ts'

/** Serves the roll and its preview alike. */
export function attackOdds(world: World, actor: Entity, target: Entity): AttackOdds {
  const poisoned = poisonedEffect(world)
  return {
    bonus: actor.read(Attack, 'bonus'),
    ac: target.read(Armor, 'ac'),
    advantage: target.has(HasEffect(poisoned)) ? nameOf(poisoned) : null,
  }
}

function resolveAttack(world: World, actor: Entity, target: Entity): void {
  const { name: weapon, damage: dice } = actor.getOrThrow(Attack)
  const roll = rollAttack(world, attackOdds(world, actor, target))
  const damage =
    roll.outcome === 'miss' ? null : rollDamage(world, dice, roll.outcome === 'critical')
  const hit = damage && { damage, hp: dealDamage(target, damage.total) }
  world.emit(FightEvent, { kind: 'attack', actor, target, weapon, roll, hit })
}

export function declareIntent(world: World, actor: Entity, kind: ActionKind, target: Entity): void {
  actor.set(Intent, { kind, target })
  world.write(Encounter, 'acted', true)
}

/** Carries out the active creature's intent, if it is still legal, and clears it. */
export function resolveIntent(world: World): void {
  const actor = activeCreature(world)
  if (!actor) return
  const { kind, target } = actor.getOrThrow(Intent)
  actor.set(Intent, { kind: 'none', target: null })
  if (kind === 'none' || !target || !targetsInReach(world, actor, kind).includes(target)) return
  if (kind === 'attack') resolveAttack(world, actor, target)
  else resolvePoisonStrike(world, actor, target)
}
