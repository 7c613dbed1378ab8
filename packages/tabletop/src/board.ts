import { type Entity, Not, trait, type World } from 'ecs-schedule'
import { Defeated } from './creature.ts'

/** Counted from the top left, which is (0,0). */
export interface Cell {
  readonly x: number
  readonly y: number
}

export const Board = trait('Board', { width: 0, height: 0 })
export const Position = trait('Position', { x: 0, y: 0 })

export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y
}

export function cellOf(creature: Entity): Cell {
  return creature.getOrThrow(Position)
}

/** The defeated take up no room. */
export function occupantOf(world: World, { x, y }: Cell): Entity | undefined {
  for (const creature of world.query(Position, Not(Defeated))) {
    if (creature.read(Position, 'x') === x && creature.read(Position, 'y') === y) return creature
  }
  return undefined
}

export function isFree(world: World, cell: Cell): boolean {
  const { width, height } = world.getOrThrow(Board)
  const onBoard = cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height
  return onBoard && occupantOf(world, cell) === undefined
}
