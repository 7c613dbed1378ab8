import { createWorld, type Entity, hashWorld, type Snapshot, trait, type World } from 'ecs-schedule'
import { demand } from '../demand.ts'
import { seededPicker, sum, times } from '../workloads.ts'

export interface Work {
  /** Runs before each `run`, and is not measured. */
  prepare?(): void
  run(): void
  /** Throws unless all `runs` so far had their effect. */
  verify(runs: number): void
}

export interface Cost {
  readonly title: string
  /** The time of one run, or the memory that `runs` of them leave in use. */
  readonly measured: { readonly unit: 'µs' } | { readonly unit: 'MB'; readonly runs: number }
  setUp(): Work
}

const ENTITIES = 10_000
const WRITES = 5
const SIDE = 256

const Position = trait('Position', { x: 0, y: 0 })
const Velocity = trait('Velocity', { x: 0.5, y: 0.25 })

interface Crowd {
  readonly world: World
  readonly entities: Entity[]
  /** Adds 1 to the x of five entities, picked at random. */
  write(): void
  /** Destroys one, picked at random, and spawns another in the same place. */
  replace(): void
}

function crowd(): Crowd {
  const world = createWorld()
  const entities = times(ENTITIES, (y) => world.spawn(Position({ y: y + 0.5 }), Velocity))
  const pick = seededPicker()
  return {
    world,
    entities,
    write() {
      for (let i = 0; i < WRITES; i++) {
        const entity = entities[pick(ENTITIES)]
        entity.write(Position, 'x', entity.read(Position, 'x') + 1)
      }
    },
    replace() {
      const at = pick(ENTITIES)
      const old = entities[at]
      entities[at] = world.spawn(Position(old.get(Position)), Velocity)
      old.destroy()
    },
  }
}

function history(replacing: boolean): Work {
  const { world, entities, write, replace } = crowd()
  const first = [...entities]
  const snapshots: Snapshot[] = []
  return {
    run() {
      write()
      if (replacing) replace()
      snapshots.push(world.snapshot())
    },
    verify(runs) {
      for (const at of [0, runs >> 1, runs - 1]) {
        world.restore(snapshots[at])
        const written = sum(world.query(Position), (entity) => entity.read(Position, 'x'))
        demand(written === WRITES * (at + 1), 'each snapshot holds the writes before it')
        demand(
          first.some((entity) => !entity.isAlive()) === replacing,
          'only the replaced are dead',
        )
      }
    },
  }
}

/** The runs visit every tile in turn, so that none outgrows a byte. */
function tiles(raise: (x: number, y: number) => void, total: () => number): Work {
  let at = 0
  return {
    run() {
      raise(at % SIDE, Math.floor(at / SIDE))
      at = (at + SIDE + 1) % (SIDE * SIDE)
    },
    verify: (runs) => demand(total() === runs, 'each update raises one tile'),
  }
}

export const costs: Readonly<Record<string, Cost>> = {
  heldSnapshots: {
    title: '3,000 snapshots of 10,000 entities, with five writes between them',
    measured: { unit: 'MB', runs: 3000 },
    setUp: () => history(false),
  },
  heldSnapshotsSpawning: {
    title: 'The same, with a spawn and a destroy as well',
    measured: { unit: 'MB', runs: 3000 },
    setUp: () => history(true),
  },
  firstHash: {
    title: 'Hash 10,000 entities of four numbers, from nothing',
    measured: { unit: 'µs' },
    setUp() {
      let present: Crowd
      const hashes: string[] = []
      return {
        prepare() {
          present = crowd()
        },
        run() {
          hashes.push(hashWorld(present.world))
        },
        verify(runs) {
          const equal = hashes.filter((hash) => hash === hashes[0])
          demand(equal.length === runs, 'equal worlds have equal hashes')
          present.write()
          demand(hashWorld(present.world) !== hashes[0], 'writes change the hash')
        },
      }
    },
  },
  nextHash: {
    title: 'Five writes, then hash them again',
    measured: { unit: 'µs' },
    setUp() {
      const { world, write } = crowd()
      let last = hashWorld(world)
      let changes = 0
      return {
        run() {
          const before = last
          write()
          last = hashWorld(world)
          if (last !== before) changes++
        },
        verify(runs) {
          demand(changes === runs, 'writes change the hash')
          const twin = crowd()
          for (let run = 0; run < runs; run++) twin.write()
          demand(hashWorld(twin.world) === last, 'the hash is the same as one from nothing')
        },
      }
    },
  },
  tileNested: {
    title: 'Change one tile of a 256 × 256 map in an object trait, as nested arrays',
    measured: { unit: 'µs' },
    setUp() {
      const Level = trait('Level', () => ({ rows: times(SIDE, () => times(SIDE, () => 0)) }))
      const level = createWorld().spawn(Level)
      return tiles(
        (x, y) => level.update(Level, ({ rows }) => rows[y][x]++),
        () => sum(level.getOrThrow(Level).rows, (row) => sum(row, Number)),
      )
    },
  },
  tileTyped: {
    title: 'The same as one `Uint8Array`',
    measured: { unit: 'µs' },
    setUp() {
      const Level = trait('Level', () => ({ cells: new Uint8Array(SIDE * SIDE) }))
      const level = createWorld().spawn(Level)
      return tiles(
        (x, y) => level.update(Level, ({ cells }) => cells[y * SIDE + x]++),
        () => sum(level.getOrThrow(Level).cells, Number),
      )
    },
  },
}
