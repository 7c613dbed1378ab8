import { type Cell, cellOf, isFree } from '@encounter-lab/tabletop/board.ts'
import { Encounter } from '@encounter-lab/tabletop/turn-order.ts'
import type { Entity, World } from 'ecs-schedule'
import { distance } from '../ecs/rules/movement.ts'
import { Attack, Speed } from '../ecs/rules/traits.ts'

/** Along the axis with further to go (x on a tie), else along the other, and only ever closer. */
function greedyStep(world: World, from: Cell, goal: Cell): Cell | undefined {
  const [dx, dy] = [goal.x - from.x, goal.y - from.y]
  const alongX = { x: from.x + Math.sign(dx), y: from.y }
  const alongY = { x: from.x, y: from.y + Math.sign(dy) }
  const choices = Math.abs(dx) >= Math.abs(dy) ? [alongX, alongY] : [alongY, alongX]
  return choices.find((cell) => distance(cell, goal) < distance(from, goal) && isFree(world, cell))
}

/** The active monster's steps towards a target. It looks for no way round, so it can be blocked. */
export function greedyPath(world: World, monster: Entity, target: Entity): Cell[] {
  const steps = Math.min(monster.read(Speed, 'cells'), world.read(Encounter, 'movesLeft'))
  const range = monster.read(Attack, 'range')
  const goal = cellOf(target)
  const path: Cell[] = []
  let at: Cell | undefined = cellOf(monster)
  while (path.length < steps && distance(at, goal) > range) {
    at = greedyStep(world, at, goal)
    if (!at) break
    path.push(at)
  }
  return path
}
