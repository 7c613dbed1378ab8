import { type Entity, Not, type Query, Template, trait, type World } from 'ecs-schedule'

export type Side = 'party' | 'foes'

export const Name = trait('Name', { name: '' })
/** A hero among the foes, or a monster in the party. */
export const OnOppositeSide = trait('OnOppositeSide')
export const Hero = trait('Hero')
export const Monster = trait('Monster')
export const Health = trait('Health', { hp: 1, max: 1 })
export const Armor = trait('Armor', { ac: 10 })
export const Initiative = trait('Initiative', { bonus: 0, total: 0, tiebreak: 0 })
export const Defeated = trait('Defeated')

export function nameOf(entity: Entity): string {
  return entity.read(Name, 'name')
}

export function sideOf(creature: Entity): Side {
  return creature.has(Hero) !== creature.has(OnOppositeSide) ? 'party' : 'foes'
}

export function isStanding(entity: Entity | null | undefined): entity is Entity {
  return !!entity && entity.has(Health) && !entity.has(Defeated) && !entity.has(Template)
}

/** The heroes or the monsters that are still in a fight where each is on its usual side, in id order. */
export function standing(world: World, side: Side): Query {
  return world.query(side === 'party' ? Hero : Monster, Not(Defeated))
}

/** Returns the hit points before and after. They never go below 0. */
export function dealDamage(creature: Entity, amount: number): { from: number; to: number } {
  const from = creature.read(Health, 'hp')
  const to = Math.max(0, from - amount)
  creature.write(Health, 'hp', to)
  return { from, to }
}
