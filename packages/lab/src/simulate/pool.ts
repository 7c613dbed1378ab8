import { addTo, emptyTally, type Tally } from './tally.ts'

/** A `Runner`, here or behind a worker. */
export interface BatchRunner {
  tally(first: number, runs: number): Tally | Promise<Tally>
}

export interface Watch {
  readonly onProgress?: (sofar: Tally) => void
  /** Makes the simulation reject, once the batches under way are done. */
  readonly signal?: AbortSignal
}

/** Long enough to hide the cost of a message, and short enough for progress to show. */
const BATCH_MILLISECONDS = 50

/** Deals the runs out in batches to whichever runner is free. */
export async function shareOut(
  batchRunners: readonly BatchRunner[],
  runs: number,
  { onProgress, signal }: Watch = {},
): Promise<Tally> {
  const total = emptyTally()
  let dealt = 0
  const work = async (batchRunner: BatchRunner): Promise<void> => {
    for (let batch = 1; dealt < runs; ) {
      signal?.throwIfAborted()
      const size = Math.min(batch, Math.ceil((runs - dealt) / batchRunners.length))
      const first = dealt
      const started = performance.now()
      dealt += size
      addTo(total, await batchRunner.tally(first, size))
      if (performance.now() - started < BATCH_MILLISECONDS) batch *= 2
      signal?.throwIfAborted()
      onProgress?.(total)
    }
  }
  try {
    await Promise.all(batchRunners.map(work))
  } finally {
    // One failure stops the other runners too.
    dealt = runs
  }
  return total
}
