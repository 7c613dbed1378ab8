import { World } from 'miniplex'
import { times } from '../workloads.ts'
import { FIELDS, HP, TEAM, VX, VY, X, Y } from './game.ts'
import { FREE, MOVING, type PooledGame, pooled } from './pool.ts'

interface Point {
  x: number
  y: number
}

interface Unit {
  readonly id: number
  position: Point
  velocity?: Point
  health: number
  team: number
}

/** Values are saved to a flat buffer and loaded in place, which allocates nothing. */
export const createGame: PooledGame<Float64Array> = pooled((capacity) => {
  const world = new World<Unit>()
  const units = world.with('position', 'health', 'team').connect()
  const movers = world.with('position', 'velocity').connect()
  const velocities = times(capacity, (): Point => ({ x: 0, y: 0 }))
  const all = times(
    capacity,
    (id): Unit => ({ id, position: { x: 0, y: 0 }, velocity: undefined, health: 0, team: 0 }),
  )
  const stride = FIELDS.length
  const scratch = new Float64Array(stride * capacity)

  function save(cells: Float64Array = new Float64Array(scratch.length)): Float64Array {
    for (let id = 0, at = 0; id < capacity; id++, at += stride) {
      const { position, health, team } = all[id]
      cells[at + X] = position.x
      cells[at + Y] = position.y
      cells[at + VX] = velocities[id].x
      cells[at + VY] = velocities[id].y
      cells[at + HP] = health
      cells[at + TEAM] = team
    }
    return cells
  }

  return {
    ids: all.map(({ id }) => id),
    setKind(id, _from, to) {
      if (to === FREE) world.remove(all[id])
      else {
        all[id].velocity = to === MOVING ? velocities[id] : undefined
        world.add(all[id])
      }
    },
    read(id, field) {
      if (field === HP) return all[id].health
      if (field === TEAM) return all[id].team
      const point = field === X || field === Y ? all[id].position : velocities[id]
      return field === X || field === VX ? point.x : point.y
    },
    write(id, field, value) {
      const point = field === X || field === Y ? all[id].position : velocities[id]
      if (field === HP) all[id].health = value
      else if (field === TEAM) all[id].team = value
      else if (field === X || field === VX) point.x = value
      else point.y = value
    },
    move() {
      const { entities } = movers
      for (let i = 0; i < entities.length; i++) {
        const { position, velocity } = entities[i]
        position.x += velocity.x
        position.y += velocity.y
      }
    },
    units: () => units.entities.map(({ id }) => id),
    movers: () => movers.entities.map(({ id }) => id),
    save,
    load(cells) {
      for (let id = 0, at = 0; id < capacity; id++, at += stride) {
        const unit = all[id]
        unit.position.x = cells[at + X]
        unit.position.y = cells[at + Y]
        velocities[id].x = cells[at + VX]
        velocities[id].y = cells[at + VY]
        unit.health = cells[at + HP]
        unit.team = cells[at + TEAM]
      }
    },
    words: (cells = save(scratch)) => new Int32Array(cells.buffer),
  }
})
