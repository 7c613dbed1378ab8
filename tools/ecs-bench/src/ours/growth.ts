import {
  createSchedule,
  createWorld,
  Not,
  phase,
  relation,
  runPhases,
  type Schedule,
  system,
  trait,
} from 'ecs-schedule'
import { times } from '../workloads.ts'

/** Work that can be done once. */
export interface Trial {
  run(): void
  /** How many of the n steps had their effect. It is not timed. */
  done(): number
}

export interface Growth {
  readonly title: string
  /** The first of the three sizes. */
  readonly n: number
  setUp(n: number): Trial
}

const Value = trait('Value', { value: 1 })
const Tag = trait('Tag')
const Likes = relation('Likes')
const ChildOf = relation('ChildOf', { exclusive: true })

function spawnsBeside(queries: number, n: number): Trial {
  const world = createWorld()
  const tags = times(queries, (index) => trait(`Observed${index}`))
  let heard = 0
  for (const tag of tags) world.onAdd(world.query(tag, Tag), () => heard++)
  return {
    run() {
      for (let i = 0; i < n; i++) world.spawn(Value)
    },
    done() {
      // Each observer should fire for this entity, and for no other.
      world.spawn(Tag, ...tags)
      return heard === queries ? world.query(Value).length : 0
    },
  }
}

export const growths: Readonly<Record<string, Growth>> = {
  growBreak: {
    title: '`for (const e of query) { e.add(Tag); break }`, n times',
    n: 5000,
    setUp(n) {
      const world = createWorld()
      times(n, () => world.spawn(Value))
      const query = world.query(Value, Not(Tag))
      return {
        run() {
          for (let i = 0; i < n; i++) {
            for (const entity of query) {
              entity.add(Tag)
              break
            }
          }
        },
        done: () => world.query(Tag).length,
      }
    },
  },
  growFirst: {
    title: 'Drain a query of n with `first()`',
    n: 25_000,
    setUp(n) {
      const world = createWorld()
      const entities = times(n, () => world.spawn(Value))
      const query = world.query(Value)
      return {
        run() {
          for (let entity = query.first(); entity; entity = query.first()) entity.destroy()
        },
        done: () => entities.filter((entity) => !entity.isAlive()).length,
      }
    },
  },
  growFirstChild: {
    title: 'The same through `world.query(ChildOf(parent)).first()`',
    n: 25_000,
    setUp(n) {
      const world = createWorld()
      const parent = world.spawn()
      const children = times(n, () => world.spawn(ChildOf(parent)))
      return {
        run() {
          for (let i = 0; i < n; i++) world.query(ChildOf(parent)).first()?.destroy()
        },
        done: () => children.filter((child) => !child.isAlive()).length,
      }
    },
  },
  growLikes: {
    title: 'An observed `Likes([Tag])` query: give one source n targets',
    n: 4000,
    setUp(n) {
      const world = createWorld()
      const source = world.spawn()
      // Only the last is tagged, so no earlier target settles the match.
      const targets = times(n, (index) => (index === n - 1 ? world.spawn(Tag) : world.spawn()))
      let heard = 0
      world.onAdd(world.query(Likes([Tag])), () => heard++)
      return {
        run() {
          for (const target of targets) source.add(Likes(target))
        },
        done: () => heard * source.targetsFor(Likes).length,
      }
    },
  },
  growLikesTagged: {
    title: 'The same query: tag and untag each of the n targets',
    n: 4000,
    setUp(n) {
      const world = createWorld()
      const source = world.spawn()
      const targets = times(n, () => world.spawn())
      for (const target of targets) source.add(Likes(target))
      let heard = 0
      world.onAdd(world.query(Likes([Tag])), () => heard++)
      return {
        run() {
          for (const target of targets) {
            target.add(Tag)
            target.remove(Tag)
          }
        },
        done: () => heard,
      }
    },
  },
  growPairObservers: {
    title: 'An `onAdd(ChildOf(parent))` and a child for each of n parents',
    n: 4000,
    setUp(n) {
      const world = createWorld()
      const parents = times(n, () => world.spawn())
      let heard = 0
      return {
        run() {
          for (const parent of parents) world.onAdd(ChildOf(parent), () => heard++)
          for (const parent of parents) world.spawn(ChildOf(parent))
        },
        done: () => heard,
      }
    },
  },
  growSchedule: {
    title: '`createSchedule` on a reversed chain of n',
    n: 2000,
    setUp(n) {
      const Update = phase('Update')
      const ran: number[] = []
      const systems = times(n, (index) =>
        system(
          `s${index}`,
          { phase: Update, after: index + 1 < n ? [`s${index + 1}`] : [] },
          () => {
            ran.push(index)
          },
        ),
      )
      let schedule: Schedule | undefined
      return {
        run() {
          schedule = createSchedule({ phases: [Update], systems })
        },
        done() {
          runPhases(createWorld({ schedule }), Update, Update, 0)
          return ran.filter((index, turn) => index === n - 1 - turn).length
        },
      }
    },
  },
  growSpawnsObserved: {
    title: 'n unrelated spawns beside 1,000 observed queries',
    n: 10_000,
    setUp: (n) => spawnsBeside(1000, n),
  },
  growSpawns: {
    title: 'The same without the queries',
    n: 10_000,
    setUp: (n) => spawnsBeside(0, n),
  },
}
