import { type Entity, follower, type World } from 'ecs-schedule'
import { distanceSquared, type Vector } from './math.ts'
import { Body, Position } from './traits.ts'

/** At least the sum of any two radii, so that what touches is in a neighbouring cell. */
const CELL_SIZE = 56

export interface Circle extends Vector {
  readonly radius: number
}

// A changeReader would rewind with the world, and never report what a rollback undid.
const bodies = follower('grid', Position, Body)

export function cellAt(x: number, y: number): number {
  return Math.floor(y / CELL_SIZE) * 1024 + Math.floor(x / CELL_SIZE)
}

/** A spatial index. No snapshot holds it: it catches up with the world through a follower. */
export class Grid {
  readonly cells = new Map<number, Map<Entity, Circle>>()
  private readonly cellOf = new Map<Entity, number>()

  catchUp(world: World): void {
    const { added, changed, removed } = world.take(bodies)
    for (const entity of [...removed, ...changed]) this.remove(entity)
    for (const entity of [...added, ...changed]) this.insert(entity)
  }

  touching(circle: Circle): Entity[] {
    const found: Entity[] = []
    for (const down of [-CELL_SIZE, 0, CELL_SIZE]) {
      for (const across of [-CELL_SIZE, 0, CELL_SIZE]) {
        const cell = this.cells.get(cellAt(circle.x + across, circle.y + down))
        for (const [entity, other] of cell ?? []) {
          const reach = circle.radius + other.radius
          if (distanceSquared(circle, other) < reach * reach) found.push(entity)
        }
      }
    }
    // The order within a cell depends on past rollbacks, which differ between peers.
    return found.sort((a, b) => a.id() - b.id())
  }

  private insert(entity: Entity): void {
    const circle = circleOf(entity)
    const key = cellAt(circle.x, circle.y)
    this.cells.set(key, (this.cells.get(key) ?? new Map()).set(entity, circle))
    this.cellOf.set(entity, key)
  }

  private remove(entity: Entity): void {
    const key = this.cellOf.get(entity)
    if (key !== undefined) this.cells.get(key)?.delete(entity)
    this.cellOf.delete(entity)
  }
}

export function circleOf(entity: Entity): Circle {
  return { ...entity.getOrThrow(Position), radius: entity.read(Body, 'radius') }
}

// By world, so that a fork gets a grid of its own.
const grids = new WeakMap<World, Grid>()

/** The world's grid, brought up to date. */
export function gridOf(world: World): Grid {
  const grid = grids.get(world) ?? new Grid()
  grids.set(world, grid)
  grid.catchUp(world)
  return grid
}
