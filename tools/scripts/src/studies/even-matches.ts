import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import { startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { playOut, resultOf } from '@encounter-lab/tactics/search/playout.ts'
import type { Match } from '@encounter-lab/testing/random-encounter.ts'
import { randomMatch } from '@encounter-lab/testing/random-encounter.ts'

const TRIAL_RUNS = 16

/** Gives the party's result of any run: 1 for a win, and a half for a draw. Files that differ little roll alike. */
export function playerOf(file: object, seed: number): (run: number) => number {
  const world = prepareFight(encounterOf(file).setup)
  const prepared = world.snapshot()
  return (run) => {
    world.restore(prepared)
    startFight(world, seed, run)
    playOut(world, seed * 100_000 + run)
    return (1 + Math.sign(resultOf(fightOf(world)))) / 2
  }
}

export function winRateOf(file: object, runs: number, seed: number): number {
  const play = playerOf(file, seed)
  return sum(Array.from({ length: runs }, (_, run) => play(run))) / runs
}

/** The seeds of random matches in which each side wins a quarter of a few runs or more. */
export function* evenMatches(
  first: number,
  count: number,
  fits = (_: Match): boolean => true,
): Generator<number> {
  for (let seed = first, found = 0; found < count; seed++) {
    if (!fits(randomMatch(seed))) continue
    if (Math.abs(winRateOf(randomMatch(seed), TRIAL_RUNS, -seed) - 0.5) > 0.25) continue
    found++
    yield seed
  }
}
