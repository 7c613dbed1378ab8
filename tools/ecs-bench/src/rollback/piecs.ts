import { buildQuery, createArchetypeSystem, type Query, World } from 'piecs'
import { times } from '../workloads.ts'
import { type PooledGame, pooled } from './pool.ts'
import { typedColumns } from './typed-columns.ts'

const matches = ({ archetypes }: Query): number[] =>
  archetypes.flatMap(({ entities }) => Array.from(entities))

export const createGame: PooledGame<Int32Array> = pooled((capacity) => {
  const world = new World()
  const [Position, Velocity, Health, Team] = times(4, () => world.createComponentId())
  const units = buildQuery((terms) => terms.every(Position, Health, Team))
  const movers = buildQuery((terms) => terms.every(Position, Velocity))
  // Only a system's query is kept up to date.
  for (const query of [units, movers]) world.registerSystem(createArchetypeSystem(() => {}, query))
  world.initialize()
  const prefabs = [[], [Position, Health, Team], [Position, Velocity, Health, Team]].map((traits) =>
    world.prefabricate(traits),
  )
  const columns = typedColumns(capacity)
  return {
    ...columns,
    ids: times(capacity, () => world.createEntity()),
    setKind: (id, _from, to) => world.transformEntity(id, prefabs[to]),
    move() {
      for (const { entities } of movers.archetypes) columns.moveIds(entities)
    },
    units: () => matches(units),
    movers: () => matches(movers),
  }
})
