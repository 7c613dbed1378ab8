import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { useMemo } from 'react'
import { type Job, type JobTask, useJob } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

/** An estimate from fewer fights is too noisy to show, unless they are this slow to come. */
export const MIN_RUNS_SHOWN = 12
const LONGEST_WAIT_MILLISECONDS = 3000

/** So that coming back to a screen plays no fight again. */
const finishedOf = memoized((_: Setup) => new Map<string, Tally>())

export function useSimulation(
  setup: Setup | undefined,
  seed: number,
  runs: number,
  isStudy = false,
): Job<Tally> {
  const work = useMemo((): JobTask<Tally> | undefined => {
    if (!setup) return undefined
    return async (signal, report) => {
      const key = `${seed} ${runs} ${isStudy}`
      const shownFrom = performance.now() + LONGEST_WAIT_MILLISECONDS
      const onProgress = (partial: Tally): unknown =>
        (partial.runs >= MIN_RUNS_SHOWN || performance.now() > shownFrom) &&
        report(structuredClone(partial))
      const run = isStudy ? 'study' : 'simulate'
      const tally =
        finishedOf(setup).get(key) ??
        (await pageSimulators()[run](setup, seed, runs, { signal, onProgress }))
      finishedOf(setup).set(key, tally)
      return tally
    }
  }, [setup, seed, runs, isStudy])
  return useJob(work)
}
