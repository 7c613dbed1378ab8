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
  /** The size for `--check`, where even the smaller of `sizes` is slow to set up. */
  readonly checkSize?: number
  /** Another way for ecs-schedule to do the scenario of this name, whose peers it is shown beside. */
  readonly variantOf?: string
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
  toggleAll: {
    title: 'Toggle a tag on a whole query of n: oecs moves an archetype, ours loops',
    sizes: [1000, 100_000],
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
    title: 'Change all 4 traits, destroy one, restore n: values, membership and handles',
    sizes: [20, 10_000],
    target: 10,
    targetSizes: [20, 10_000],
    inChromium: true,
  },
  restoreValues: {
    title: 'Change all 4 traits, restore n: the peers copy values only',
    sizes: [20, 10_000],
  },
  snapshotFew: { title: 'Write 5 fields, then snapshot n', sizes: [1000, 10_000] },
  snapshotAll: { title: 'Move all n, then snapshot', sizes: [1000, 10_000] },
  hashFew: { title: 'Write 5 fields, then hash n', sizes: [1000, 10_000] },
  hashAll: { title: 'Move all n, then hash', sizes: [1000, 10_000] },
  rollbackAll: {
    title: 'Rollback frame (restore, 8 steps, snapshot, hash): all n move',
    sizes: [1000, 10_000],
    target: 2,
    targetSizes: [1000, 10_000],
    inChromium: true,
  },
  rollbackTenth: {
    title: 'The same, where every tenth moves',
    sizes: [1000, 10_000],
    target: 2,
    targetSizes: [1000, 10_000],
    inChromium: true,
  },
  updateObject: {
    title: 'Update a field of an object trait on n, leaving the old object as it was',
    sizes: [1000, 20_000],
  },
  updateObjectInPlace: {
    title: 'The same, where the peers overwrite the old object',
    sizes: [1000, 20_000],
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
    variantOf: 'field',
  },
  fieldUnchecked: {
    title: 'Unchecked read and write of a field, n random handles',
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
    title: 'Bulk, ours through `ids`: packed_5, n entities',
    sizes: [1000, 100_000],
    target: 1,
    inChromium: true,
  },
  packed5Runs: {
    title: 'The same, ours through `runs`',
    sizes: [1000, 100_000],
    variantOf: 'packed5',
  },
  simpleIter: {
    title: 'Bulk, ours through `ids`: simple_iter, 4 groups of n',
    sizes: [1000, 25_000],
    target: 1,
    inChromium: true,
  },
  simpleIterRuns: {
    title: 'The same, ours through `runs`',
    sizes: [1000, 25_000],
    variantOf: 'simpleIter',
  },
  fragIter: {
    title: 'Bulk, ours through `ids`: frag_iter, 26 groups of n',
    sizes: [100, 4000],
    target: 1,
  },
  fragIterRuns: {
    title: 'The same, ours through `runs`',
    sizes: [100, 4000],
    variantOf: 'fragIter',
  },
  churned: {
    title: 'Bulk, ours through `ids`: n after random churn, half matching',
    sizes: [100_000, 1_000_000],
    checkSize: 2000,
    target: 0.7,
    targetSizes: [100_000, 1_000_000],
    inChromium: true,
  },
  churnedRuns: {
    title: 'The same, ours through `runs`',
    sizes: [100_000, 1_000_000],
    checkSize: 2000,
    variantOf: 'churned',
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
    checkSize: 200,
    target: 2,
    rival: 'koota',
    memory: true,
  },
  memorySparse: {
    title: 'The same with a random 4 of 64 traits',
    sizes: [100_000, 20_000],
    checkSize: 200,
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
  /** Adds to the checksum what `run` only wrote, or had no time to look at. It is not timed. */
  state?(): number | Promise<number>
}

export type Library = { readonly [Name in ScenarioName]?: (n: number) => Case | Promise<Case> }
