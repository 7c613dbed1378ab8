import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import { memoized } from '@encounter-lab/tabletop/memoized.ts'
import { useMemo } from 'react'
import { type Job, useJob, type Work } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

/** Fewer fights than this would only flash a wild figure. */
const LEAST_SHOWN = 12

/** So that coming back to a screen plays no fight again. */
const finishedOf = memoized((_: Setup) => new Map<string, Tally>())

export function useSimulation(
  setup: Setup | undefined,
  seed: number,
  runs: number,
  isStudy = false,
): Job<Tally> {
  const work = useMemo((): Work<Tally> | undefined => {
    if (!setup) return undefined
    return async (signal, report) => {
      const key = `${seed} ${runs} ${isStudy}`
      const onProgress = (sofar: Tally): unknown =>
        sofar.runs >= LEAST_SHOWN && report(structuredClone(sofar))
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
