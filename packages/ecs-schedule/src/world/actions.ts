import type { World } from './world.ts'

export type Actions<Bound> = (world: World) => Bound

/** Defines functions that act on a world. Each world gets one set, made on first use. */
export function createActions<Bound extends object>(bind: (world: World) => Bound): Actions<Bound> {
  const bound = new WeakMap<World, Bound>()
  return (world) => {
    if (!bound.has(world)) bound.set(world, bind(world))
    return bound.get(world) as Bound
  }
}
