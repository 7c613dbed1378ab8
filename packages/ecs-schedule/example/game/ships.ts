import type { Entity, World } from 'ecs-schedule'
import { turn } from './math.ts'
import { random } from './random.ts'
import {
  ARENA,
  Body,
  Button,
  Heading,
  OwnedBy,
  Player,
  Position,
  Ship,
  Shot,
  Velocity,
} from './traits.ts'

const TURN_RATE = 0.08
const THRUST = 0.12
const DRAG = 0.97
const SHOT_SPEED = 6
const RELOAD_FRAMES = 10
const RESPAWN_FRAMES = 45

export function shipOf(world: World, player: Entity): Entity | undefined {
  return world.query(Ship, OwnedBy(player)).first()
}

export function respawnShips(world: World): void {
  world.query(Player).updateEach(([state], player) => {
    if (shipOf(world, player) || --state.respawnIn > 0) return
    state.respawnIn = RESPAWN_FRAMES
    world.spawn(
      Ship,
      Body({ shape: 'ship', radius: 9 }),
      Position({
        x: ARENA.width * (0.25 + state.seat / 2),
        y: random(world, 80, ARENA.height - 80),
      }),
      Velocity,
      Heading,
      OwnedBy(player),
    )
  })
}

export function steerShips(world: World): void {
  world.query(Ship, Heading, Velocity).updateEach(([gun, heading, velocity], ship) => {
    const player = ship.targetFor(OwnedBy) as Entity
    const buttons = player.read(Player, 'buttons')
    const steering = (buttons & Button.right ? 1 : 0) - (buttons & Button.left ? 1 : 0)
    ship.set(Heading, turn(heading, steering * TURN_RATE))

    const thrust = buttons & Button.thrust ? THRUST : 0
    velocity.x = velocity.x * DRAG + heading.x * thrust
    velocity.y = velocity.y * DRAG + heading.y * thrust

    if (gun.reloadIn > 0) gun.reloadIn--
    if (gun.reloadIn > 0 || !(buttons & Button.fire)) return
    gun.reloadIn = RELOAD_FRAMES
    world.spawn(
      Shot,
      Body({ shape: 'shot', radius: 2 }),
      Position(ship.getOrThrow(Position)),
      Velocity({ x: heading.x * SHOT_SPEED, y: heading.y * SHOT_SPEED }),
      OwnedBy(player),
    )
  })
}

export function expireShots(world: World): void {
  world.query(Shot).updateEach(([shot], entity) => {
    if (--shot.expiresIn === 0) entity.destroy()
  })
}
