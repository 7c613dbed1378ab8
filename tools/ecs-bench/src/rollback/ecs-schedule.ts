import { createWorld, type Entity, hashWorld, type Snapshot, trait } from 'ecs-schedule'
import type { Game } from './game.ts'

export function createGame(): Game<Entity, Snapshot> {
  const Position = trait('Position', { x: 0, y: 0 })
  const Velocity = trait('Velocity', { x: 0, y: 0 })
  const Health = trait('Health', { hp: 0 })
  const Team = trait('Team', { team: 0 })

  const world = createWorld()
  const units = world.query(Position, Health, Team)
  const movers = world.query(Position, Velocity)
  // In the order of `FIELDS`.
  const fields = [
    world.field(Position, 'x'),
    world.field(Position, 'y'),
    world.field(Velocity, 'x'),
    world.field(Velocity, 'y'),
    world.field(Health, 'hp'),
    world.field(Team, 'team'),
  ]
  return {
    spawn([x, y, vx, vy, hp, team], moves) {
      const unit = world.spawn(Position({ x, y }), Health({ hp }), Team({ team }))
      if (moves) unit.add(Velocity({ x: vx, y: vy }))
      return unit
    },
    destroy: (unit) => unit.destroy(),
    read: (unit, field) => fields[field].read(unit),
    write: (unit, field, value) => fields[field].write(unit, value),
    move() {
      movers.updateColumns([Position], ([{ x, y }, { x: vx, y: vy }], { ids }) => {
        for (let i = 0; i < ids.length; i++) {
          const id = ids[i]
          x[id] += vx[id]
          y[id] += vy[id]
        }
      })
    },
    units: () => units.toArray(),
    movers: () => movers.toArray(),
    snapshot: () => world.snapshot(),
    restore: (saved) => world.restore(saved),
    hash: (saved) => (saved ? hashWorld(saved) : hashWorld(world)),
  }
}
