import type { World } from 'ecs-schedule'
import { shipOf } from '../game/ships.ts'
import { Button, Heading, Player, Position, type Seat } from '../game/traits.ts'
import { selectedRock, selectNearestRock } from './selection.ts'

/** Hunts the selected rock. It is no system: like a person, it reaches the game only by buttons. */
export function botButtons(world: World, seat: Seat): number {
  const players = world.query(Player).toArray()
  const player = players.find((entity) => entity.read(Player, 'seat') === seat)
  const ship = player && shipOf(world, player)
  if (!ship) return 0
  const position = ship.getOrThrow(Position)
  if (!selectedRock(world)) selectNearestRock(world, position)
  const target = selectedRock(world)?.get(Position)
  if (!target) return 0

  const heading = ship.getOrThrow(Heading)
  const x = target.x - position.x
  const y = target.y - position.y
  const ahead = heading.x * x + heading.y * y
  const toTheRight = heading.x * y - heading.y * x
  let buttons = 0
  if (Math.abs(toTheRight) > ahead * 0.07) buttons |= toTheRight > 0 ? Button.right : Button.left
  if (Math.abs(toTheRight) < ahead * 0.5) buttons |= Button.fire
  if (ahead > 110) buttons |= Button.thrust
  return buttons
}
