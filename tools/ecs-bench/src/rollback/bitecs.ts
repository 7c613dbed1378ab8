import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  registerQuery,
  removeComponent,
} from 'bitecs'
import { times } from '../workloads.ts'
import { type PooledGame, pooled } from './pool.ts'
import { typedColumns } from './typed-columns.ts'

export const createGame: PooledGame<Int32Array> = pooled((capacity) => {
  const world = createWorld()
  const [Position, Velocity, Health, Team] = times(4, () => ({}))
  const traitsOfKind = [[], [Position, Health, Team], [Position, Velocity, Health, Team]]
  const columns = typedColumns(capacity)
  const units = registerQuery(world, [Position, Health, Team])
  const movers = registerQuery(world, [Position, Velocity])
  function matches(query: typeof units): ArrayLike<number> {
    commitRemovals(world)
    return query.dense
  }
  return {
    ...columns,
    ids: times(capacity, () => addEntity(world)),
    setKind(id, from, to) {
      for (const trait of traitsOfKind[from]) removeComponent(world, id, trait)
      for (const trait of traitsOfKind[to]) addComponent(world, id, trait)
    },
    move: () => columns.moveIds(matches(movers)),
    units: () => Array.from(matches(units)),
    movers: () => Array.from(matches(movers)),
  }
})
