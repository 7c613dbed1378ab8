import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { variantOf } from '@encounter-lab/lab/encounter/variants.ts'
import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import { useMemo } from 'react'
import { type Job, useJob, type Work } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

/** Simulates each in turn, on the same seed. One that makes no fight gives null. */
export function useVariants(
  changes: readonly (() => EncounterFile)[] | undefined,
  seed: number,
  runs: number,
): Job<readonly (Tally | null)[]> {
  const work = useMemo((): Work<readonly (Tally | null)[]> | undefined => {
    if (!changes) return undefined
    return async (signal, report) => {
      const tallies: (Tally | null)[] = []
      for (const change of changes) {
        const variant = variantOf(change)
        tallies.push(
          variant ? await pageSimulators().simulate(variant.setup, seed, runs, { signal }) : null,
        )
        report([...tallies])
      }
      return tallies
    }
  }, [changes, seed, runs])
  return useJob(work)
}
