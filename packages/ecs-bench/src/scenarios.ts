export interface Scenario {
  /** One operation, with `n` for the size. */
  readonly title: string
  readonly sizes: readonly [number, number]
  /** How many times better than the rival ecs-schedule should be. */
  readonly target?: number
  /** The sizes that the target is set for. By default, the first. */
  readonly targetSizes?: readonly number[]
  /** The peer that the target is set against. By default, whichever is best. */
  readonly rival?: string
  /** Measured in bytes for each entity, not operations a second. */
  readonly memory?: true
  readonly inChromium?: true
}

// Every number field is a 64-bit float in every library.
export const scenarios = {
  toggle: {
    title: 'Add, then remove, a tag on n entities',
    sizes: [1000, 100_000],
    target: 2,
    inChromium: true,
  },
  toggleQueries: {
    title: 'The same, counting 100 queries after each pass',
    sizes: [1000, 20_000],
    target: 2,
    inChromium: true,
  },
  toggleObserved: {
    title: 'The same, with an add and a remove observer',
    sizes: [1000, 100_000],
    target: 2,
  },
  changed: { title: 'Write 1% of n, then read the changed', sizes: [100_000, 1000], target: 4 },
  pairs: {
    title: 'Add, read and remove n pairs with data',
    sizes: [1000, 20_000],
    target: 5,
    inChromium: true,
  },
  sources: { title: 'The three sources of each of n targets', sizes: [10_000, 100], target: 2 },
  cascade: { title: 'Cascade-destroy a tree of n', sizes: [10_000, 100], target: 20 },
  newWorld: {
    title: 'New world, n entities of 8 traits, 15 loops',
    sizes: [10, 1000],
    target: 2,
    inChromium: true,
  },
  restore: {
    title: 'Change all 4 traits, destroy one, restore n',
    sizes: [20, 10_000],
    target: 10,
    targetSizes: [20, 10_000],
    inChromium: true,
  },
  spawn: {
    title: 'Spawn, then destroy, n',
    sizes: [1000, 100_000],
    target: 2,
    rival: 'oecs',
    inChromium: true,
  },
  field: {
    title: 'Checked read and write of a field, n random handles',
    sizes: [10_000, 200_000],
    target: 1.2,
    inChromium: true,
  },
  fieldByName: {
    title: 'The same with `entity.read` and `entity.write`',
    sizes: [10_000, 200_000],
  },
  updateEach: {
    title: '`updateEach` over n',
    sizes: [1000, 100_000],
    target: 3,
    rival: 'koota',
    inChromium: true,
  },
  packed5: {
    title: 'Bulk: packed_5, n entities',
    sizes: [1000, 100_000],
    target: 1,
    inChromium: true,
  },
  simpleIter: {
    title: 'Bulk: simple_iter, 4 groups of n',
    sizes: [1000, 25_000],
    target: 1,
    inChromium: true,
  },
  fragIter: { title: 'Bulk: frag_iter, 26 groups of n', sizes: [100, 4000], target: 1 },
  churned: {
    title: 'Bulk: n after random churn, half matching',
    sizes: [100_000, 1_000_000],
    target: 0.7,
    targetSizes: [100_000, 1_000_000],
    inChromium: true,
  },
  toggleCount: {
    title: 'Toggle a tag, count a query of n, 100 times',
    sizes: [5000, 200_000],
    target: 0.5,
  },
  systems: { title: 'Run n systems that only count', sizes: [100, 1000], target: 0.9 },
  memoryDense: {
    title: 'Bytes for each of n entities with 4 traits',
    sizes: [100_000, 20_000],
    target: 2,
    rival: 'koota',
    memory: true,
  },
  memorySparse: {
    title: 'The same with a random 4 of 64 traits',
    sizes: [100_000, 20_000],
    target: 2,
    rival: 'koota',
    memory: true,
  },
} as const satisfies Record<string, Scenario>

export type ScenarioName = keyof typeof scenarios

/** One scenario, set up in one library. */
export interface Case {
  /** Returns a figure that depends on its work having been done. */
  run(): number | Promise<number>
  /** Runs before each `run`, and is not timed. */
  prepare?(): void
  /** Adds to the checksum what `run` only wrote. */
  state?(): number | Promise<number>
}

export type Library = { readonly [Name in ScenarioName]?: (n: number) => Case | Promise<Case> }
