import { type Edges, SOURCE } from '../storage/edges.ts'
import type { Store } from '../storage/store.ts'
import type { Entity } from '../world/entity.ts'

const UNKNOWN = 0
const WAITING = -1

/** Fills in the length of the longest chain of targets from `start`, counting itself. */
function measure(store: Store, depths: Int32Array, start: number): void {
  const edges = store.edges as Edges
  const stack = [start]
  while (stack.length > 0) {
    const id = stack[stack.length - 1]
    if (depths[id] > 0) {
      stack.pop()
      continue
    }
    depths[id] = WAITING
    const height = stack.length
    let deepest = 0
    const first = edges.first(id, SOURCE)
    for (let edge = first; edge !== 0; edge = edges.next(edge, SOURCE, first)) {
      const target = edges.across(edge, SOURCE)
      if (depths[target] === WAITING) {
        throw new Error(`${store.definition.name} has a cycle through entity ${target}`)
      }
      if (depths[target] === UNKNOWN) stack.push(target)
      else deepest = Math.max(deepest, depths[target])
    }
    if (stack.length === height) depths[id] = deepest + 1
  }
}

/** Roots first, then their sources and so on. Each level keeps the given order. */
export function byDepth(store: Store, entities: readonly Entity[]): Entity[] {
  const depths = new Int32Array(store.core.handles.length)
  const levels: Entity[][] = []
  for (const entity of entities) {
    measure(store, depths, entity.slot)
    const depth = depths[entity.slot]
    while (levels.length < depth) levels.push([])
    levels[depth - 1].push(entity)
  }
  return levels.flat()
}
