import type { EncounterFile } from '@encounter-lab/lab/encounter/schema.ts'
import { variantOf } from '@encounter-lab/lab/encounter/variants.ts'
import type { Tally } from '@encounter-lab/lab/simulate/tally.ts'
import { useMemo } from 'react'
import { type Job, type JobTask, useJob } from '../use-job.ts'
import { pageSimulators } from '../workers/simulators.ts'

/** Simulates each in turn, on the same seed. An invalid variant gives null. */
export function useVariants(
  changes: readonly (() => EncounterFile)[] | undefined,
  seed: number,
  runs: number,
): Job<readonly (Tally | null)[]> {
  const work = useMemo((): JobTask<readonly (Tally | null)[]> | undefined => {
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
