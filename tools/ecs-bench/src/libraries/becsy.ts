import type * as Becsy from '@lastolivegames/becsy'
// @ts-expect-error: its unchecked build, which is its fastest, comes with no types
import * as perf from '@lastolivegames/becsy/lib/perf.js'
import type { Case, Library } from '../scenarios.ts'
import {
  churn,
  countingSystem,
  onePercent,
  populate,
  SIMPLE_GROUPS,
  SIMPLE_SWAPS,
  shuffled,
  sum,
  times,
  twoOf,
} from '../workloads.ts'

// In becsy all work is done by systems, and queries follow between them, so it can't use the driver.
const { System, Type, World } = perf as typeof Becsy
type Entity = Becsy.Entity
type Value = new () => { value: number }
type Terms = Parameters<Becsy.System['query']>[0]
type Create = (...traits: (Value | { value: number })[]) => Entity

interface Step {
  readonly queries?: readonly Terms[]
  readonly run: (queries: Becsy.Query[], create: Create) => void
}

function values(count: number): Value[] {
  const schema = { value: { type: Type.float64, default: 1 } }
  return times(count, () => Object.assign(class {}, { schema: { ...schema } }) as unknown as Value)
}

const tags = (count: number): Value[] => times(count, () => class {} as Value)

/** Returns the function that runs one frame: each step in turn, as a system. */
async function frames(
  n: number,
  traits: Value[],
  build: (create: Create) => void,
  steps: Step[],
): Promise<() => Promise<void>> {
  const systems: Becsy.SystemType<Becsy.System>[] = []
  for (const { queries = [], run } of steps) {
    const previous = systems.at(-1)
    systems.push(
      class extends System {
        order = this.schedule((order) => previous && order.after(previous))
        access = this.query((terms) => terms.using(...traits).write)
        found = queries.map((terms) => this.query(terms))
        create: Create = (...given) => this.createEntity(...given)
        override execute(): void {
          run(this.found, this.create)
        }
      },
    )
  }
  const room = 4 * n + 1000
  const world = await World.create({
    defs: [traits, systems],
    defaultComponentStorage: 'sparse',
    maxEntities: 3 * n + 10,
    maxLimboComponents: 2 * room,
    maxShapeChangesPerFrame: 3 * room,
    maxWritesPerFrame: 3 * room,
  })
  world.build((system) => build((...given) => system.createEntity(...given).hold()))
  return () => world.execute()
}

/** A case whose steps add up their figure in `tally`. */
function tallied(frame: () => Promise<void>, tally: { total: number }, state?: () => number): Case {
  return {
    async run() {
      tally.total = 0
      await frame()
      return tally.total
    },
    state,
  }
}

const totalOf = (entities: readonly Entity[], trait: Value): number =>
  sum(entities, (entity) => entity.read(trait).value)

async function toggling(
  n: number,
  traits: Value[],
  of: (index: number) => Value[],
  queries: Terms[],
  count: (queries: Becsy.Query[], last: Entity) => number,
): Promise<Case> {
  const [Tag] = traits
  const tally = { total: 0 }
  let entities: Entity[] = []
  let asksEveryEntity = false
  const counting = (weight: number, weightOfEach: number): Step => ({
    queries,
    run(found) {
      tally.total += asksEveryEntity
        ? weightOfEach * sum(entities, (entity) => Number(entity.has(Tag)))
        : weight * count(found, entities[n - 1])
    },
  })
  const frame = await frames(
    n,
    traits,
    (create) => {
      entities = times(n, (index) => create(...of(index)))
    },
    [
      {
        run() {
          for (let i = 0; i < n; i++) entities[i].add(Tag)
        },
      },
      counting(1, 1),
      {
        run() {
          for (let i = 0; i < n; i++) entities[i].remove(Tag)
        },
      },
      counting(3, n),
    ],
  )
  const { run } = tallied(frame, tally)
  return {
    run,
    async state() {
      asksEveryEntity = true
      const total = await run()
      asksEveryEntity = false
      return total
    },
  }
}

/** Each loop gets the matches of its traits. The state is the total of the `summed` traits. */
async function looping(
  n: number,
  traits: Value[],
  build: (create: Create) => void,
  loops: Value[][],
  summed: Value[],
  loop: (entities: readonly Entity[], one: Value, other: Value) => void,
): Promise<Case> {
  const all: Entity[] = []
  const frame = await frames(
    n,
    traits,
    (create) => build((...given) => all[all.push(create(...given)) - 1]),
    [
      {
        queries: loops.map(
          (wanted): Terms =>
            (terms) =>
              terms.current.with(...wanted).write,
        ),
        run(found) {
          for (let i = 0; i < loops.length; i++) loop(found[i].current, loops[i][0], loops[i][1])
        },
      },
    ],
  )
  const state = (): number =>
    sum(summed, (trait) =>
      totalOf(
        all.filter((entity) => entity.alive && entity.has(trait)),
        trait,
      ),
    )
  return tallied(frame, { total: 0 }, state)
}

function double(entities: readonly Entity[], trait: Value): void {
  for (let i = 0; i < entities.length; i++) entities[i].write(trait).value *= 2
}

async function memory(n: number, traits: Value[]): Promise<Case> {
  const world = await World.create({ defs: traits, maxEntities: n, maxShapeChangesPerFrame: 6 * n })
  let first = 0
  populate(n, traits, (four) => {
    world.createEntity(...four)
    if (four[0] === traits[0]) first++
  })
  return { run: () => world.execute().then(() => first) }
}

export const library: Library = {
  toggle(n) {
    const traits = [...tags(1), ...values(1)]
    return toggling(
      n,
      traits,
      () => [traits[1]],
      [],
      (_queries, last) => Number(last.has(traits[0])),
    )
  },
  toggleQueries(n) {
    const [Tag, ...others] = tags(21)
    const queries = times(100, (index): Terms => {
      const [wanted, unwanted] = twoOf(others, index)
      return (terms) => terms.current.with(Tag, wanted).without(unwanted)
    })
    return toggling(
      n,
      [Tag, ...others],
      (index) => twoOf(others, index),
      queries,
      (found) => sum(found, (query) => query.current.length),
    )
  },
  async changed(n) {
    const [Value] = values(1)
    const tally = { total: 0 }
    let written: Entity[] = []
    let stamp = 0
    const frame = await frames(
      n,
      [Value],
      (create) => {
        written = onePercent(times(n, () => create(Value)))
      },
      [
        {
          run() {
            stamp++
            for (let i = 0; i < written.length; i++) written[i].write(Value).value = stamp
          },
        },
        {
          queries: [(terms) => terms.changed.with(Value).trackWrites],
          run([{ changed }]) {
            tally.total = totalOf(changed, Value)
          },
        },
      ],
    )
    await frame()
    return tallied(frame, tally)
  },
  async spawn(n) {
    const [Value] = values(1)
    const tally = { total: 0 }
    const queries: Terms[] = [(terms) => terms.current.with(Value).write]
    const frame = await frames(2 * n, [Value], () => {}, [
      {
        run(_found, create) {
          for (let i = 0; i < n; i++) create(Value)
        },
      },
      {
        queries,
        run([{ current }]) {
          tally.total = current.length
          for (let i = 0; i < current.length; i++) current[i].delete()
        },
      },
      {
        queries,
        run([{ current }]) {
          tally.total += 3 * current.length
        },
      },
    ])
    return tallied(frame, tally)
  },
  async field(n) {
    const [Value] = values(1)
    let entities: Entity[] = []
    const frame = await frames(
      n,
      [Value],
      (create) => {
        entities = shuffled(times(n, () => create(Value)))
      },
      [
        {
          run() {
            for (let i = 0; i < n; i++) entities[i].write(Value).value += 1
          },
        },
      ],
    )
    return tallied(frame, { total: 0 }, () => totalOf(entities, Value))
  },
  packed5(n) {
    const traits = values(5)
    return looping(
      n,
      traits,
      (create) => times(n, () => create(...traits)),
      traits.map((trait) => [trait]),
      traits,
      double,
    )
  },
  simpleIter(n) {
    const traits = values(5)
    const build = (create: Create): void => {
      for (const group of SIMPLE_GROUPS)
        times(n, () => create(...group.flatMap((at) => [traits[at], { value: at }])))
    }
    const loops = SIMPLE_SWAPS.map((both) => both.map((at) => traits[at]))
    return looping(4 * n, traits, build, loops, [traits[0], traits[2]], (entities, one, other) => {
      for (let i = 0; i < entities.length; i++) {
        const a = entities[i].write(one)
        const b = entities[i].write(other)
        const kept = a.value
        a.value = b.value
        b.value = kept
      }
    })
  },
  fragIter(n) {
    const [Shared, ...traits] = values(27)
    const build = (create: Create): void => {
      for (const trait of traits) times(n, () => create(trait, Shared))
    }
    return looping(
      26 * n,
      [Shared, ...traits],
      build,
      [[Shared], [traits[25]]],
      [Shared, traits[25]],
      double,
    )
  },
  churned(n) {
    const [Position, Velocity] = values(2)
    const build = (create: Create): void => {
      const spawn = (moving: boolean): Entity =>
        create(Position, { value: 0 }, ...(moving ? [Velocity] : []))
      churn(n, spawn, (entity) => entity.delete())
    }
    return looping(
      n,
      [Position, Velocity],
      build,
      [[Position, Velocity]],
      [Position],
      (entities, to, from) => {
        for (let i = 0; i < entities.length; i++)
          entities[i].write(to).value += entities[i].read(from).value
      },
    )
  },
  async systems(n) {
    const tally = { total: 0 }
    const defs = times(n, (index) => {
      class Counting extends System {}
      Counting.prototype.execute = countingSystem(index, tally)
      return Counting
    })
    const world = await World.create({ defs })
    return tallied(() => world.execute(), tally)
  },
  memoryDense: (n) => memory(n, values(4)),
  memorySparse: (n) => memory(n, values(64)),
}
