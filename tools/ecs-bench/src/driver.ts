import type { Case, Library } from './scenarios.ts'
import {
  churn,
  countingSystem,
  LOOPS,
  populate,
  SIMPLE_GROUPS,
  SIMPLE_SWAPS,
  shuffled,
  sum,
  times,
  twoOf,
} from './workloads.ts'

/**
 * A library's own calls, from which the scenarios that all libraries share are made. A process loads one
 * driver only, so each call below has one target, which the compiler inlines.
 */
export interface Driver<World, Trait, Handle, Query> {
  /** `capacity` is the most entities that it will hold at once. */
  createWorld(capacity: number): World
  dispose?(world: World): void
  tag(world: World): Trait
  /** A trait with one number field. */
  value(world: World): Trait
  /** Returns the fastest way to spawn an entity with these tags and values. Values start at 1. */
  spawner(world: World, traits: readonly Trait[]): () => Handle
  destroy(world: World, entity: Handle): void
  /** Carries out destroys that the library only queues. */
  flush?(world: World): void
  add(world: World, entity: Handle, tag: Trait): void
  remove(world: World, entity: Handle, tag: Trait): void
  /** Add and remove a tag on all of a query's matches in one call. */
  addToAll?(world: World, query: Query, tag: Trait): void
  removeFromAll?(world: World, query: Query, tag: Trait): void
  has(world: World, entity: Handle, tag: Trait): boolean
  query(world: World, all: readonly Trait[], not?: Trait): Query
  count(world: World, query: Query): number
  read(world: World, entity: Handle, trait: Trait): number
  write(world: World, entity: Handle, trait: Trait, value: number): void
  /** Whether `read` and `write` go through the library, and not straight to a bare array. */
  readonly checksAccess: boolean
  /** Where they do: returns a loop that adds 1 to each entity's value in the bare array. */
  uncheckedIncrement?(world: World, entities: readonly Handle[], trait: Trait): () => void
  /** Three bulk loops over a query's matches. */
  double(world: World, query: Query, trait: Trait): void
  swap(world: World, query: Query, one: Trait, other: Trait): void
  addTo(world: World, query: Query, to: Trait, from: Trait): void
  observe?(world: World, tag: Trait, added: () => void, removed: () => void): void
  /** Returns the function that runs them all. */
  systems?(world: World, systems: readonly (() => void)[]): () => void
}

export function drive<World, Trait, Handle, Query>(
  ecs: Driver<World, Trait, Handle, Query>,
): Library {
  const values = (world: World, count: number): Trait[] => times(count, () => ecs.value(world))
  const total = (world: World, entities: Iterable<Handle>, trait: Trait): number =>
    sum(entities, (entity) => ecs.read(world, entity, trait))

  /** The timed run asks only `count`. The checksum also asks every entity, after each pass. */
  function toggling(
    world: World,
    entities: Handle[],
    tag: Trait,
    count: () => number,
    add = (): void => {
      for (let i = 0; i < entities.length; i++) ecs.add(world, entities[i], tag)
    },
    remove = (): void => {
      for (let i = 0; i < entities.length; i++) ecs.remove(world, entities[i], tag)
    },
  ): Case {
    const tagged = (): number => sum(entities, (entity) => Number(ecs.has(world, entity, tag)))
    return {
      run() {
        add()
        const added = count()
        remove()
        return added + 3 * count()
      },
      state() {
        add()
        const added = tagged()
        remove()
        return added + entities.length * tagged()
      },
    }
  }

  function doubling(world: World, traits: Trait[], bearers: Handle[][]): Case {
    const queries = traits.map((trait) => ecs.query(world, [trait]))
    return {
      run() {
        for (let i = 0; i < queries.length; i++) ecs.double(world, queries[i], traits[i])
        return 0
      },
      state: () => sum(traits.keys(), (index) => total(world, bearers[index], traits[index])),
    }
  }

  function memory(n: number, count: number): Case {
    const world = ecs.createWorld(n)
    const traits = values(world, count)
    populate(n, traits, (four) => ecs.spawner(world, four)())
    return { run: () => ecs.count(world, ecs.query(world, [traits[0]])) }
  }

  const toggleObserved: Library['toggleObserved'] = (n) => {
    const world = ecs.createWorld(n)
    const [value, tag] = [ecs.value(world), ecs.tag(world)]
    let present = 0
    ecs.observe?.(
      world,
      tag,
      () => present++,
      () => present--,
    )
    return toggling(world, times(n, ecs.spawner(world, [value])), tag, () => present)
  }

  const toggleAll: Library['toggleAll'] = (n) => {
    const world = ecs.createWorld(n)
    const [value, tag] = [ecs.value(world), ecs.tag(world)]
    const entities = times(n, ecs.spawner(world, [value]))
    const query = ecs.query(world, [value])
    return toggling(
      world,
      entities,
      tag,
      () => Number(ecs.has(world, entities[n - 1], tag)),
      () => ecs.addToAll?.(world, query, tag),
      () => ecs.removeFromAll?.(world, query, tag),
    )
  }

  function incrementing(n: number, loopOver?: typeof ecs.uncheckedIncrement): Case {
    const world = ecs.createWorld(n)
    const value = ecs.value(world)
    const entities = shuffled(times(n, ecs.spawner(world, [value])))
    const increment =
      loopOver?.(world, entities, value) ??
      ((): void => {
        for (let i = 0; i < n; i++)
          ecs.write(world, entities[i], value, ecs.read(world, entities[i], value) + 1)
      })
    return {
      run() {
        increment()
        return 0
      },
      state: () => total(world, entities, value),
    }
  }

  const systems: Library['systems'] = (n) => {
    const tally = { total: 0 }
    const update = ecs.systems?.(
      ecs.createWorld(1),
      times(n, (index) => countingSystem(index, tally)),
    )
    return {
      run() {
        tally.total = 0
        update?.()
        return tally.total
      },
    }
  }

  return {
    toggleObserved: ecs.observe && toggleObserved,
    toggleAll: ecs.addToAll && toggleAll,
    field: ecs.checksAccess ? (n) => incrementing(n) : undefined,
    fieldUnchecked:
      ecs.uncheckedIncrement || !ecs.checksAccess
        ? (n) => incrementing(n, ecs.uncheckedIncrement)
        : undefined,
    systems: ecs.systems && systems,
    toggle(n) {
      const world = ecs.createWorld(n)
      const [value, tag] = [ecs.value(world), ecs.tag(world)]
      const entities = times(n, ecs.spawner(world, [value]))
      return toggling(world, entities, tag, () => Number(ecs.has(world, entities[n - 1], tag)))
    },
    toggleQueries(n) {
      const world = ecs.createWorld(n)
      const [tag, ...tags] = times(21, () => ecs.tag(world))
      const queries = times(100, (index) =>
        ecs.query(world, [tag, twoOf(tags, index)[0]], twoOf(tags, index)[1]),
      )
      const entities = times(n, (index) => ecs.spawner(world, twoOf(tags, index))())
      return toggling(world, entities, tag, () => sum(queries, (query) => ecs.count(world, query)))
    },
    newWorld: (n) => ({
      run() {
        const world = ecs.createWorld(n)
        const traits = values(world, 8)
        const query = ecs.query(world, [traits[0], traits[1]])
        const spawn = ecs.spawner(world, traits)
        for (let i = 1; i < n; i++) spawn()
        const last = spawn()
        for (let loop = 0; loop < LOOPS; loop++) ecs.addTo(world, query, traits[0], traits[1])
        const result = ecs.read(world, last, traits[0]) * ecs.count(world, query)
        ecs.dispose?.(world)
        return result
      },
    }),
    spawn(n) {
      const world = ecs.createWorld(n)
      const value = ecs.value(world)
      const query = ecs.query(world, [value])
      const spawn = ecs.spawner(world, [value])
      const entities: Handle[] = []
      return {
        run() {
          for (let i = 0; i < n; i++) entities[i] = spawn()
          const spawned = ecs.count(world, query)
          for (let i = 0; i < n; i++) ecs.destroy(world, entities[i])
          ecs.flush?.(world)
          return spawned + 3 * ecs.count(world, query)
        },
      }
    },
    packed5(n) {
      const world = ecs.createWorld(n)
      const traits = values(world, 5)
      const entities = times(n, ecs.spawner(world, traits))
      return doubling(
        world,
        traits,
        traits.map(() => entities),
      )
    },
    simpleIter(n) {
      const world = ecs.createWorld(4 * n)
      const traits = values(world, 5)
      const groups = SIMPLE_GROUPS.map((group) => {
        const entities = times(
          n,
          ecs.spawner(
            world,
            group.map((at) => traits[at]),
          ),
        )
        for (const at of group)
          for (const entity of entities) ecs.write(world, entity, traits[at], at)
        return entities
      })
      const swaps = SIMPLE_SWAPS.map(([one, other]) => ({
        one: traits[one],
        other: traits[other],
        query: ecs.query(world, [traits[one], traits[other]]),
      }))
      return {
        run() {
          for (const { query, one, other } of swaps) ecs.swap(world, query, one, other)
          return 0
        },
        state: () =>
          total(world, groups.flat(), traits[0]) + total(world, groups.slice(1).flat(), traits[2]),
      }
    },
    fragIter(n) {
      const world = ecs.createWorld(26 * n)
      const [shared, ...traits] = values(world, 27)
      const groups = traits.map((trait) => times(n, ecs.spawner(world, [trait, shared])))
      return doubling(world, [shared, traits[25]], [groups.flat(), groups[25]])
    },
    churned(n) {
      const world = ecs.createWorld(n)
      const [position, velocity] = values(world, 2)
      const [still, moving] = [
        ecs.spawner(world, [position]),
        ecs.spawner(world, [position, velocity]),
      ]
      const entities = churn(
        n,
        (moves) => (moves ? moving() : still()),
        (entity) => {
          ecs.destroy(world, entity)
          ecs.flush?.(world)
        },
      )
      const query = ecs.query(world, [position, velocity])
      return {
        run() {
          ecs.addTo(world, query, position, velocity)
          return 0
        },
        state: () => total(world, entities, position) - n,
      }
    },
    toggleCount(n) {
      const world = ecs.createWorld(n)
      const [value, tag] = [ecs.value(world), ecs.tag(world)]
      const query = ecs.query(world, [value], tag)
      const entities = shuffled(times(n, ecs.spawner(world, [value])))
      return {
        run() {
          let counted = 0
          for (let i = 0; i < 100; i++) {
            if (i < 50) ecs.add(world, entities[i], tag)
            else ecs.remove(world, entities[i - 50], tag)
            counted += ecs.count(world, query)
          }
          return counted
        },
      }
    },
    memoryDense: (n) => memory(n, 4),
    memorySparse: (n) => memory(n, 64),
  }
}
