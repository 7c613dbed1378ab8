import { type Entity, trait, type World } from 'ecs-schedule'
import { distanceSquared, type Vector } from '../game/math.ts'
import { Position, Rock } from '../game/traits.ts'

/**
 * The rock that this peer's player has marked. It is local, so it is in no hash and a rollback
 * keeps it. For the same reason no system may read it.
 */
export const Selection = trait('Selection', { rock: null as Entity | null }, { local: true })

export function selectedRock(world: World): Entity | undefined {
  const rock = world.get(Selection)?.rock
  return rock?.isAlive() ? rock : undefined
}

export function selectNearestRock(world: World, point: Vector): void {
  const distance = (rock: Entity): number => distanceSquared(point, rock.getOrThrow(Position))
  const rocks = world.query(Rock).toArray()
  world.add(Selection({ rock: rocks.sort((a, b) => distance(a) - distance(b))[0] ?? null }))
}
