import { trait, type World } from 'ecs-schedule'

/** A world trait, so that a rollback rewinds the random numbers too. */
export const Random = trait('Random', { state: 0 })

/** A linear congruential generator. Its states are unsigned 32-bit integers. */
export function nextState(state: number): number {
  return (Math.imul(state, 1664525) + 1013904223) >>> 0
}

export function between(state: number, low: number, high: number): number {
  return low + (state / 0x100000000) * (high - low)
}

export function random(world: World, low: number, high: number): number {
  const state = nextState(world.read(Random, 'state'))
  world.write(Random, 'state', state)
  return between(state, low, high)
}
