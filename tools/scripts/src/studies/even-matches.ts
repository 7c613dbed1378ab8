import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { playOut, resultOf } from '@encounter-lab/tactics/search/playout.ts'
import { randomMatch } from '@encounter-lab/testing/random-encounter.ts'

const TRIAL_RUNS = 16

/** Under `smart`, or with another tactic for one side. A draw counts as half a win. */
export function winRateOf(
  file: object,
  runs: number,
  seed: number,
  tactics = { party: 'smart', foes: 'smart' },
): number {
  const world = prepareFight(encounterOf({ ...file, tactics }).setup)
  const prepared = world.snapshot()
  let wins = 0
  for (let run = 0; run < runs; run++) {
    world.restore(prepared)
    startFight(world, seed, run)
    playOut(world, seed * 100_000 + run)
    wins += (1 + Math.sign(resultOf(fightOf(world)))) / 2
  }
  return wins / runs
}

/** The seeds of random matches in which each side wins a quarter of a few runs or more. */
export function* evenMatches(first: number, count: number): Generator<number> {
  for (let seed = first, found = 0; found < count; seed++) {
    if (Math.abs(winRateOf(randomMatch(seed), TRIAL_RUNS, -seed) - 0.5) > 0.25) continue
    found++
    yield seed
  }
}
