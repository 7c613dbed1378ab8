import { type Cell, cellOf, isFree, Position, sameCell } from '@encounter-lab/tabletop/board.ts'
import { FightEvent } from '@encounter-lab/tabletop/events.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'

/** A cell that can be walked to, with a shortest way there that leaves out the start. */
export interface Route {
  readonly to: Cell
  readonly path: readonly Cell[]
}

const STEPS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
]

export function distance(one: Cell, other: Cell): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y)
}

/** Everywhere that up to `steps` orthogonal steps through free cells lead, nearest first. */
export function routesFrom(world: World, start: Cell, steps: number): Route[] {
  const routes: Route[] = [{ to: start, path: [] }]
  for (const { to: from, path } of routes) {
    if (path.length >= steps) break
    for (const step of STEPS) {
      const to = { x: from.x + step.x, y: from.y + step.y }
      if (routes.some((known) => sameCell(known.to, to)) || !isFree(world, to)) continue
      routes.push({ to, path: [...path, to] })
    }
  }
  return routes.slice(1)
}

/** Moves the active creature along a legal path and spends its movement. An empty path is no move. */
export function walk(world: World, actor: Entity, path: readonly Cell[]): void {
  const to = path.at(-1)
  if (!to) return
  const from = cellOf(actor)
  actor.set(Position, to)
  world.write(Encounter, 'movesLeft', world.read(Encounter, 'movesLeft') - path.length)
  world.emit(FightEvent, { kind: 'move', actor, from, path })
}
