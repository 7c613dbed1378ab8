import { createWorld, type World } from 'ecs-schedule'
import { schedule } from './systems.ts'

/** An empty world that knows the turn. `setupEncounter` puts a fight in it. */
export function createGameWorld(): World {
  return createWorld({ schedule })
}
