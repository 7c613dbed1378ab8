import {
  type Case,
  type Library,
  type Scenario,
  type ScenarioName,
  scenarios,
} from './scenarios.ts'

export interface Measurement {
  /** In the unit of its table. */
  readonly figure: number
  /** Absent where there are no peers to compare it with. */
  readonly checksum?: number
}

const CHECKED_RUNS = 3
const WARM_UP_MILLISECONDS = 400
const SAMPLE_MILLISECONDS = 70
const SAMPLES = 7

/** Read after the timing, so that no compiler can prove the results unused. */
let sink = 0

function timeBatch(work: Case, count: number): number {
  let total = 0
  const start = performance.now()
  for (let done = 0; done < count; done++) total += work.run() as number
  const elapsed = performance.now() - start
  sink += total
  return elapsed
}

async function timeEach(work: Case, count: number): Promise<number> {
  let elapsed = 0
  for (let done = 0; done < count; done++) {
    work.prepare?.()
    const start = performance.now()
    sink += await work.run()
    elapsed += performance.now() - start
  }
  return elapsed
}

async function operationsPerSecond(
  time: (count: number) => number | Promise<number>,
): Promise<number> {
  let count = 1
  for (const start = performance.now(); performance.now() - start < WARM_UP_MILLISECONDS; ) {
    const before = performance.now()
    await time(count)
    if (performance.now() - before < SAMPLE_MILLISECONDS * 0.7) count *= 2
  }
  const rates: number[] = []
  for (let sample = 0; sample < SAMPLES; sample++) rates.push((1000 * count) / (await time(count)))
  return rates.sort((one, other) => one - other)[SAMPLES >> 1]
}

export function bytesInUse(): number {
  for (let pass = 0; pass < 3; pass++) globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** Operations a second. */
export async function rate(work: Case, isAsync = false): Promise<number> {
  const time = isAsync || work.prepare ? timeEach : timeBatch
  const figure = await operationsPerSecond((count) => time(work, count))
  if (Number.isNaN(sink)) throw new Error('A run returned no figure')
  return figure
}

async function firstRuns(work: Case): Promise<{ checksum: number; isAsync: boolean }> {
  let checksum = 0
  let isAsync = false
  for (let run = 1; run <= CHECKED_RUNS; run++) {
    work.prepare?.()
    const result = work.run()
    isAsync = result instanceof Promise
    checksum += run * (await result)
  }
  checksum += (await work.state?.()) ?? 0
  // JSON would turn NaN into null, which stands for a missing feature.
  if (!Number.isFinite(checksum)) throw new Error(`The checksum is ${checksum}`)
  return { checksum, isAsync }
}

/** The checksum alone, with nothing timed. Null if the library lacks the feature. */
export async function check(
  library: Library,
  name: ScenarioName,
  n: number,
): Promise<number | null> {
  const work = await library[name]?.(n)
  return work ? (await firstRuns(work)).checksum : null
}

/** Null if the library lacks the feature. Call it once in a process: compiled code carries over. */
export async function measure(
  library: Library,
  name: ScenarioName,
  n: number,
): Promise<Measurement | null> {
  const { memory }: Scenario = scenarios[name]
  const before = memory ? bytesInUse() : 0
  const work = await library[name]?.(n)
  if (!work) return null
  if (memory) return { figure: (bytesInUse() - before) / n, checksum: await work.run() }
  const { checksum, isAsync } = await firstRuns(work)
  return { figure: await rate(work, isAsync), checksum }
}
