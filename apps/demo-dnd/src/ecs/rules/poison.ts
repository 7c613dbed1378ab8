import { dealDamage, Name, nameOf } from '@encounter-lab/tabletop/creature.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { activeCreature } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'
import { Effect, HasEffect, PoisonStrike } from './traits.ts'

const POISONED = 'Poisoned'

export function spawnPoisoned(world: World): void {
  world.spawn(Name({ name: POISONED }), Effect)
}

/** The world's one Poisoned entity, which every poisoned creature's pair points at. */
export function poisonedEffect(world: World): Entity {
  for (const effect of world.query(Effect, Name)) if (nameOf(effect) === POISONED) return effect
  throw new Error('This world has no Poisoned effect: call setupEncounter first')
}

/** No roll and no damage. Poisoning again starts the count afresh. */
export function resolvePoisonStrike(world: World, actor: Entity, target: Entity): void {
  const { turns, damage } = actor.getOrThrow(PoisonStrike)
  const pair = HasEffect(poisonedEffect(world), { turns, damage })
  const renewed = target.has(pair)
  world.emit(FightEvent, { kind: 'ability', actor, target, ability: 'Poison Strike', renewed })
  target.add(pair)
}

/** Ticks the effects of the creature whose turn is ending, and no one else's. */
export function tickEffects(world: World): void {
  const actor = activeCreature(world)
  if (!actor) return
  for (const effect of actor.targetsFor(HasEffect)) {
    const pair = HasEffect(effect)
    const { turns, damage } = actor.getOrThrow(pair)
    const turnsLeft = turns - 1
    const hp = dealDamage(actor, damage)
    actor.write(pair, 'turns', turnsLeft)
    world.emit(FightEvent, { kind: 'poison', actor, damage, hp, turnsLeft })
    if (turnsLeft <= 0) actor.remove(pair)
  }
}

/** Makes an event of each pair that comes or goes, whatever added or removed it. */
export function observeEffects(world: World): void {
  const report =
    (change: 'added' | 'removed') =>
    (actor: Entity, target: Entity): void =>
      world.emit(FightEvent, {
        kind: 'effect',
        actor,
        target,
        change,
        ...actor.getOrThrow(HasEffect(target)),
      })
  world.onAdd(HasEffect, report('added'))
  world.onRemove(HasEffect, report('removed'))
}
