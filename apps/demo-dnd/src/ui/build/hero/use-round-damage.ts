import type { ListedCombatant, OwnContent } from '@encounter-lab/lab/encounter/schema.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { practiceOf } from '@encounter-lab/lab/heroes/practice.ts'
import { useCallback } from 'react'
import { useJob } from '../../use-job.ts'

export const PRACTICE_RUNS = 100

/** In milliseconds. Edits that follow each other quickly start no fights. */
const DELAY = 400
/** In milliseconds. How long it plays before the page gets a turn. */
const SLICE = 10

export interface RoundDamage {
  /** With whatever limited uses the tactic finds worth spending. */
  readonly allOut: number
  readonly atWill: number
}

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time))

/** Played a few fights at a time, so that typing never waits for it. */
export function useRoundDamage(hero: ListedCombatant, own: OwnContent): RoundDamage | undefined {
  const measure = useCallback(
    async (signal: AbortSignal): Promise<RoundDamage | undefined> => {
      const meanWith = async (resources: 'all' | 'none'): Promise<number | undefined> => {
        signal.throwIfAborted()
        const practice = undefinedIfInvalid(() => practiceOf(hero, own, resources))
        let total = 0
        let resumedAt = 0
        for (let run = 0; practice && run < PRACTICE_RUNS; run++) {
          if (performance.now() - resumedAt > SLICE) {
            await pause(0)
            resumedAt = performance.now()
          }
          signal.throwIfAborted()
          total += practice.damagePerRound(run)
        }
        return practice && total / PRACTICE_RUNS
      }
      await pause(DELAY)
      const [allOut, atWill] = [await meanWith('all'), await meanWith('none')]
      return allOut === undefined || atWill === undefined ? undefined : { allOut, atWill }
    },
    [hero, own],
  )
  return useJob(measure).value
}
