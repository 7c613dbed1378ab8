import { type Entity, Template, type World } from 'ecs-schedule'
import { clamp } from './math.ts'
import { random } from './random.ts'
import { ARENA, Body, Orbits, Position, Rock, RockSupply, Velocity } from './traits.ts'

const ENOUGH_ROCKS = 18
const FRAMES_BETWEEN_ROCKS = 40
const SMALLEST_TO_SPLIT = 12

/** A large rock with a moon, which has a moon of its own. An instance brings copies of both. */
export function spawnRockTemplate(world: World): Entity {
  const rock = world.spawn(Template, Rock, Body({ radius: 24 }), Velocity)
  const moon = world.spawn(Rock, Body({ radius: 7 }), Orbits(rock, { x: 48 }))
  world.spawn(Rock, Body({ radius: 4 }), Orbits(moon, { y: 15 }))
  return rock
}

export function supplyRocks(world: World): void {
  const { template, nextIn } = world.getOrThrow(RockSupply)
  world.write(RockSupply, 'nextIn', nextIn > 0 ? nextIn - 1 : FRAMES_BETWEEN_ROCKS)
  if (!template || nextIn > 0 || world.query(Rock).length >= ENOUGH_ROCKS) return
  // It starts out of sight, and the walls turn it inwards.
  const y = random(world, 0, 1) < 0.5 ? -40 : ARENA.height + 40
  world.instantiate(
    template,
    Position({ x: random(world, 0, ARENA.width), y }),
    Velocity({ x: random(world, -1, 1), y: random(world, 0.5, 1.2) }),
  )
}

/** Leaves two smaller rocks, which drift apart. Those too small to split again stand still. */
export function splitRock(world: World, rock: Entity): void {
  const radius = rock.read(Body, 'radius')
  if (radius < SMALLEST_TO_SPLIT) return
  const { x, y } = rock.getOrThrow(Position)
  const drift = { x: random(world, 0.7, 1.4), y: random(world, -1.4, 1.4) }
  for (const side of [-1, 1]) {
    const piece = world.spawn(
      Rock,
      Body({ radius: radius * 0.6 }),
      Position({
        x: clamp(x + drift.x * side * radius, 0, ARENA.width),
        y: clamp(y + drift.y * side * radius, 0, ARENA.height),
      }),
    )
    if (piece.read(Body, 'radius') < SMALLEST_TO_SPLIT) continue
    piece.add(Velocity({ x: drift.x * side, y: drift.y * side }))
  }
}
