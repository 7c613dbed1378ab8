import { type Entity, Or, ParentsFirst, WithData, type World } from 'ecs-schedule'
import { circleOf, gridOf } from './grid.ts'
import { turn } from './math.ts'
import { splitRock } from './rocks.ts'
import { ARENA, Orbits, OwnedBy, Player, Position, Rock, Ship, Shot, Velocity } from './traits.ts'

function bounce(position: number, speed: number, limit: number): number {
  if (position < 0) return Math.abs(speed)
  return position > limit ? -Math.abs(speed) : speed
}

export function moveBodies(world: World): void {
  world.query(Position, Velocity).updateEach(([position, velocity]) => {
    velocity.x = bounce(position.x, velocity.x, ARENA.width)
    velocity.y = bounce(position.y, velocity.y, ARENA.height)
    position.x += velocity.x
    position.y += velocity.y
  })
}

export function moveMoons(world: World): void {
  // Parents first, so that a moon's moon circles where that moon is now.
  const moons = world.query(Position, WithData(Orbits('*')), ParentsFirst(Orbits))
  moons.updateEach(([position, orbits]) => {
    for (const [parent, offset] of orbits) {
      Object.assign(offset, turn(offset, 0.04))
      position.x = parent.read(Position, 'x') + offset.x
      position.y = parent.read(Position, 'y') + offset.y
    }
  })
}

export function collide(world: World): void {
  const grid = gridOf(world)
  for (const entity of world.query(Or(Ship, Shot))) {
    const player = entity.targetFor(OwnedBy) as Entity
    // The grid still lists what earlier turns of this loop destroyed.
    const other = grid
      .touching(circleOf(entity))
      .find((near) => near.isAlive() && !near.has(OwnedBy(player)))
    if (!other) continue
    if (entity.has(Shot)) addScore(player, other)
    if (other.has(Shot)) addScore(other.targetFor(OwnedBy) as Entity, entity)
    if (other.has(Rock)) splitRock(world, other)
    other.destroy()
    entity.destroy()
  }
}

function addScore(player: Entity, victim: Entity): void {
  if (victim.has(Shot)) return
  player.write(Player, 'score', player.read(Player, 'score') + (victim.has(Ship) ? 10 : 1))
}
