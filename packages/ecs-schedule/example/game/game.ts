import { createSchedule, createWorld, phase, runPhases, system, type World } from 'ecs-schedule'
import { collide, moveBodies, moveMoons } from './physics.ts'
import { Random } from './random.ts'
import { spawnRockTemplate, supplyRocks } from './rocks.ts'
import { expireShots, respawnShips, steerShips } from './ships.ts'
import { Player, RockSupply } from './traits.ts'

export const FRAME_MS = 1000 / 60

// Not a fixed phase: rollback has to count the frames itself, to give each its own inputs.
const Simulate = phase('Simulate')

// Systems with no `before` or `after` run in the order listed.
const schedule = createSchedule({
  phases: [Simulate],
  systems: [
    system('respawn ships', { phase: Simulate }, respawnShips),
    system('supply rocks', { phase: Simulate }, supplyRocks),
    system('steer ships', { phase: Simulate }, steerShips),
    system('move bodies', { phase: Simulate }, moveBodies),
    system('move moons', { phase: Simulate }, moveMoons),
    system('collide', { phase: Simulate }, collide),
    system('expire shots', { phase: Simulate }, expireShots),
  ],
})

export function createGame(seed: number): World {
  const world = createWorld({ schedule })
  world.add(Random({ state: seed }), RockSupply({ template: spawnRockTemplate(world) }))
  for (const seat of [0, 1]) world.spawn(Player({ seat }))
  return world
}

/** Runs one frame. The result depends on nothing but the world and each seat's buttons. */
export function stepGame(world: World, buttons: readonly [number, number]): void {
  world.query(Player).updateEach(([player]) => {
    player.buttons = buttons[player.seat] ?? 0
  })
  runPhases(world, Simulate, Simulate, FRAME_MS / 1000)
}
