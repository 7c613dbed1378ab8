import { Health, standing } from '@encounter-lab/tabletop/creature.ts'
import type { Entity, World } from 'ecs-schedule'

export interface MonsterDecision {
  readonly target: Entity | null
}

/** Every monster hunts the standing hero with the fewest hit points, however far off. */
export function decideMonster(world: World, _monster: Entity): MonsterDecision {
  let target: Entity | null = null
  // Queries go by ascending id, so keeping the first of equals breaks ties by id.
  for (const hero of standing(world, 'party')) {
    if (!target || hero.read(Health, 'hp') < target.read(Health, 'hp')) target = hero
  }
  return { target }
}
