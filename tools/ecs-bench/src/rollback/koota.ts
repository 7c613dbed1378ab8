import { createQuery, createWorld, type Entity, getStore, trait } from 'koota'
import { times } from '../workloads.ts'
import { FIELDS, HP, TEAM, VX, VY, X, Y } from './game.ts'
import { FREE, type PooledGame, pooled } from './pool.ts'

export const createGame: PooledGame<number[][]> = pooled((capacity) => {
  const Position = trait({ x: 0, y: 0 })
  const Velocity = trait({ x: 0, y: 0 })
  const Health = trait({ hp: 0 })
  const Team = trait({ team: 0 })
  const traitsOfKind = [[], [Position, Health, Team], [Position, Velocity, Health, Team]]
  const units = createQuery(Position, Health, Team)
  const movers = createQuery(Position, Velocity)

  const world = createWorld()
  const entities: Entity[] = []
  const ids = times(capacity, () => {
    const entity = world.spawn()
    entities[entity.id()] = entity
    return entity.id()
  })
  // A trait has no store until the world has met it.
  world.query(Position, Velocity, Health, Team)
  const [position, velocity] = [getStore(world, Position), getStore(world, Velocity)]
  const [health, team] = [getStore(world, Health), getStore(world, Team)]

  const rows = capacity + 1
  const cells = new Float64Array(FIELDS.length * rows)
  const words = new Int32Array(cells.buffer)
  let columns: number[][] = []

  // Its columns are plain arrays, which `slice` copies as a block and a loop cell by cell.
  function load(values: number[][]): void {
    columns = values.map((column) => column.slice())
    position.x = columns[X]
    position.y = columns[Y]
    velocity.x = columns[VX]
    velocity.y = columns[VY]
    health.hp = columns[HP]
    team.team = columns[TEAM]
  }
  load(FIELDS.map(() => times(rows, () => 0)))

  return {
    ids,
    setKind(id, from, to) {
      if (to === FREE) entities[id].remove(...traitsOfKind[from])
      else entities[id].add(...traitsOfKind[to])
    },
    read: (id, field) => columns[field][id],
    write(id, field, value) {
      columns[field][id] = value
    },
    move() {
      world.query(movers).useStores(([{ x, y }, { x: vx, y: vy }], moving) => {
        for (let i = 0; i < moving.length; i++) {
          const id = moving[i].id()
          x[id] += vx[id]
          y[id] += vy[id]
        }
      })
    },
    units: () => world.query(units).map((entity) => entity.id()),
    movers: () => world.query(movers).map((entity) => entity.id()),
    save: () => columns.map((column) => column.slice()),
    load,
    words(values = columns) {
      for (const field of FIELDS) cells.set(values[field], field * rows)
      return words
    },
  }
})
