import {
  changeReader,
  createSchedule,
  createWorld,
  type Entity,
  Not,
  phase,
  type Query,
  type RecordTrait,
  relation,
  runPhases,
  system,
  trait,
  type World,
} from 'ecs-schedule'
import { type Driver, drive } from '../driver.ts'
import { earn, newBag, objectUpdates } from '../object-updates.ts'
import { rollbackCases } from '../rollback/cases.ts'
import { createGame } from '../rollback/ecs-schedule.ts'
import type { Library } from '../scenarios.ts'
import { onePercent, PAIR_TARGETS, parentOf, shuffled, sum, times } from '../workloads.ts'

type Value = RecordTrait<{ value: number }>

const Value = trait('Value', { value: 1 })
const Position = trait('Position', { x: 0, y: 0 })
const Velocity = trait('Velocity', { x: 1, y: 2 })
const ChildOf = relation('ChildOf', { exclusive: true, autoDestroy: 'source' })
const Update = phase('Update')

// Traits belong to no world, so a program defines them once.
const VALUES = times(64, (index) => trait(`Value${index}`, { value: 1 }))
let valuesUsed = 0
let tagsUsed = 0

const travelled = (world: World): number =>
  sum(world.query(Position), (entity) => entity.read(Position, 'x') + entity.read(Position, 'y'))

const driver: Driver<World, Value, Entity, Query<[Value, Value]>> = {
  createWorld() {
    valuesUsed = 0
    return createWorld()
  },
  tag: () => trait(`Tag${tagsUsed++}`) as never,
  value: () => VALUES[valuesUsed++],
  spawner(world, traits) {
    const [only] = traits
    return traits.length === 1 ? () => world.spawn(only) : () => world.spawn(...traits)
  },
  destroy: (_world, entity) => entity.destroy(),
  add: (_world, entity, tag) => entity.add(tag),
  remove: (_world, entity, tag) => entity.remove(tag),
  has: (_world, entity, tag) => entity.has(tag),
  query: (world, all, not) => (not ? world.query(...all, Not(not)) : world.query(...all)) as never,
  count: (_world, query) => query.length,
  read: (_world, entity, of) => entity.read(of, 'value'),
  write: (_world, entity, of, value) => entity.write(of, 'value', value),
  checksAccess: true,
  uncheckedIncrement(world, entities, of) {
    const value = world.field(of, 'value')
    const cells = value.cells()
    return () => {
      for (let i = 0; i < entities.length; i++)
        value.writeCell(entities[i], cells[entities[i].id()] + 1)
    }
  },
  double(_world, query, of) {
    query.updateColumns([of], (columns, { ids }) => {
      const { value } = columns[0]
      for (let i = 0; i < ids.length; i++) value[ids[i]] *= 2
    })
  },
  swap(_world, query, one, other) {
    query.updateColumns([one, other], (columns, { ids }) => {
      const a = columns[0].value
      const b = columns[1].value
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i]
        const kept = a[id]
        a[id] = b[id]
        b[id] = kept
      }
    })
  },
  addTo(_world, query, to) {
    query.updateColumns([to], (columns, { ids }) => {
      const a = columns[0].value
      const b = columns[1].value
      for (let i = 0; i < ids.length; i++) {
        const id = ids[i]
        a[id] += b[id]
      }
    })
  },
  observe(world, tag, added, removed) {
    world.onAdd(tag, added)
    world.onRemove(tag, removed)
  },
  systems(_world, bodies) {
    const systems = bodies.map((body, index) => system(`system ${index}`, { phase: Update }, body))
    const world = createWorld({ schedule: createSchedule({ phases: [Update], systems }) })
    return () => runPhases(world, Update, Update, 0)
  },
}

const shared = drive(driver)

const throughRuns = drive({
  ...driver,
  double(_world, query, of) {
    query.updateColumns([of], (columns, { runs }) => {
      const { value } = columns[0]
      for (let run = 0; run < runs.length; run += 2) {
        for (let id = runs[run], end = runs[run + 1]; id < end; id++) value[id] *= 2
      }
    })
  },
  swap(_world, query, one, other) {
    query.updateColumns([one, other], (columns, { runs }) => {
      const a = columns[0].value
      const b = columns[1].value
      for (let run = 0; run < runs.length; run += 2) {
        for (let id = runs[run], end = runs[run + 1]; id < end; id++) {
          const kept = a[id]
          a[id] = b[id]
          b[id] = kept
        }
      }
    })
  },
  addTo(_world, query, to) {
    query.updateColumns([to], (columns, { runs }) => {
      const a = columns[0].value
      const b = columns[1].value
      for (let run = 0; run < runs.length; run += 2) {
        for (let id = runs[run], end = runs[run + 1]; id < end; id++) a[id] += b[id]
      }
    })
  },
})

const objects = objectUpdates((n) => {
  const Bag = trait('Bag', newBag)
  const world = createWorld()
  const entities = times(n, () => world.spawn(Bag))
  return {
    bags: () => entities.map((entity) => entity.getOrThrow(Bag)),
    replace() {
      for (let i = 0; i < n; i++) entities[i].update(Bag, earn)
    },
  }
})

export const library: Library = {
  ...shared,
  ...rollbackCases(createGame),
  ...objects,
  // There is no call that tags a whole query.
  toggleAll: shared.toggle,
  packed5Runs: throughRuns.packed5,
  simpleIterRuns: throughRuns.simpleIter,
  fragIterRuns: throughRuns.fragIter,
  churnedRuns: throughRuns.churned,
  field(n) {
    const world = createWorld()
    const entities = shuffled(times(n, () => world.spawn(Value)))
    const value = world.field(Value, 'value')
    return {
      run() {
        for (let i = 0; i < n; i++) value.write(entities[i], value.read(entities[i]) + 1)
        return 0
      },
      state: () => sum(entities, (entity) => value.read(entity)),
    }
  },
  fieldByName: shared.field,
  changed(n) {
    const world = createWorld()
    const written = onePercent(times(n, () => world.spawn(Value)))
    const reader = changeReader('changed', Value)
    world.take(reader)
    const value = world.field(Value, 'value')
    let stamp = 1
    return {
      run() {
        stamp++
        for (let i = 0; i < written.length; i++) value.write(written[i], stamp)
        const { changed } = world.take(reader)
        let read = 0
        for (let i = 0; i < changed.length; i++) read += value.read(changed[i])
        return read
      },
    }
  },
  pairs(n) {
    const world = createWorld()
    const Owes = relation('Owes', { store: { amount: 0 } })
    const targets = times(PAIR_TARGETS, () => world.spawn())
    const sources = times(n, () => world.spawn())
    return {
      run() {
        let read = 0
        for (let i = 0; i < n; i++) sources[i].add(Owes(targets[i % PAIR_TARGETS], { amount: i }))
        for (let i = 0; i < n; i++)
          read += sources[i].read(Owes(targets[i % PAIR_TARGETS]), 'amount')
        for (let i = 0; i < n; i++) sources[i].remove(Owes(targets[i % PAIR_TARGETS]))
        return read + Number(sources[0].has(Owes(targets[0])))
      },
      state: () =>
        sum(sources.keys(), (i) => Number(sources[i].has(Owes(targets[i % PAIR_TARGETS])))),
    }
  },
  sources(n) {
    const world = createWorld()
    const targets = times(n, () => world.spawn())
    times(3 * n, (index) => world.spawn(ChildOf(targets[index % n])))
    return { run: () => sum(targets, (target) => target.sourcesFor(ChildOf).length) }
  },
  cascade(n) {
    const world = createWorld()
    const tree: Entity[] = []
    return {
      prepare() {
        tree[0] = world.spawn(Value)
        for (let i = 1; i < n; i++) tree[i] = world.spawn(Value, ChildOf(tree[parentOf(i)]))
      },
      run() {
        tree[0].destroy()
        return n - world.query(Value).length
      },
    }
  },
  updateEach(n) {
    const world = createWorld()
    times(n, () => world.spawn(Position, Velocity))
    return {
      run() {
        world.query(Position, Velocity).updateEach(([position, velocity]) => {
          position.x += velocity.x
          position.y += velocity.y
        })
        return 0
      },
      state: () => travelled(world),
    }
  },
}
