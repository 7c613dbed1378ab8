import type { ListedCombatant, OwnContent } from '@encounter-lab/lab/encounter/schema.ts'
import { undefinedIfInvalid } from '@encounter-lab/lab/files/input-error.ts'
import { practiceOf } from '@encounter-lab/lab/heroes/practice.ts'
import { useCallback } from 'react'
import { type JobTask, useJob } from '../../use-job.ts'

const FEWEST_RUNS = 20
export const MOST_RUNS = 100

/** In milliseconds. Edits that follow each other quickly start no fights. */
const DELAY = 400
/** In milliseconds. How long it plays before the page gets a turn. */
const SLICE = 10

export interface RoundDamage {
  /** How many fights each mean is of, so far. */
  readonly runs: number
  /** With whatever limited uses the tactic finds worth spending. */
  readonly allOut: number
  readonly atWill: number
}

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time))

/** Played a few fights at a time, so that typing never waits for it. */
export function useRoundDamage(hero: ListedCombatant, own: OwnContent): RoundDamage | undefined {
  const measure = useCallback<JobTask<RoundDamage | undefined>>(
    async (signal, report) => {
      await pause(DELAY)
      signal.throwIfAborted()
      const [rested, spent] =
        undefinedIfInvalid(() => [practiceOf(hero, own, 'all'), practiceOf(hero, own, 'none')]) ??
        []
      let [allOut, atWill, resumedAt] = [0, 0, 0]
      let damage: RoundDamage | undefined
      for (let runs = 1; rested && spent && runs <= MOST_RUNS; runs++) {
        if (performance.now() - resumedAt > SLICE) {
          await pause(0)
          signal.throwIfAborted()
          resumedAt = performance.now()
        }
        allOut += rested.damagePerRound(runs)
        atWill += spent.damagePerRound(runs)
        damage = { runs, allOut: allOut / runs, atWill: atWill / runs }
        if (runs >= FEWEST_RUNS) report(damage)
      }
      return damage
    },
    [hero, own],
  )
  return useJob(measure).value
}
