import { useMemo } from 'react'
import type { Setup } from '../../rules/fifth/setup.ts'
import type { Tally } from '../../simulate/tally.ts'
import { type Job, useJob, type Work } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

/** Fewer fights than this would only flash a wild figure. */
const LEAST_SHOWN = 12

export function useSimulation(
  setup: Setup | undefined,
  seed: number,
  runs: number,
  isStudy = false,
): Job<Tally> {
  const work = useMemo((): Work<Tally> | undefined => {
    if (!setup) return undefined
    return (signal, report) => {
      const onProgress = (sofar: Tally): unknown =>
        sofar.runs >= LEAST_SHOWN && report(structuredClone(sofar))
      return pageSimulators()[isStudy ? 'study' : 'simulate'](setup, seed, runs, {
        signal,
        onProgress,
      })
    }
  }, [setup, seed, runs, isStudy])
  return useJob(work)
}
