import type { Setup } from '@encounter-lab/rules-5e/schema/setup.ts'
import type { Rate, Results, Sample } from '../api/types.ts'
import { grouped, plural } from '../text/words.ts'
import type { Tally } from './tally.ts'

const Z = 1.959963984540054

/** Wilson's interval, which stays honest for rates at or near 0 and 1. */
export function rateOf(hits: number, runs: number): Rate {
  const centre = (hits + (Z * Z) / 2) / (runs + Z * Z)
  const spread = (Z / (runs + Z * Z)) * Math.sqrt((hits * (runs - hits)) / runs + (Z * Z) / 4)
  return {
    rate: hits / runs,
    low: hits === 0 ? 0 : centre - spread,
    high: hits === runs ? 1 : centre + spread,
  }
}

function sampleOf(fights: readonly number[], firsts: readonly number[]): Sample | undefined {
  const round = fights.indexOf(Math.max(...fights))
  const run = firsts[round] ?? Number.POSITIVE_INFINITY
  return Number.isFinite(run) ? { run, round } : undefined
}

function roundsOf({ rounds, wipeRounds, runs }: Tally): Results['rounds'] {
  let seen = 0
  return {
    mean: rounds.reduce((sum, fights, round) => sum + fights * round, 0) / runs,
    median: rounds.findIndex((fights) => {
      seen += fights
      return seen * 2 >= runs
    }),
    min: rounds.findIndex((fights) => fights > 0),
    max: rounds.length - 1,
    counts: rounds.flatMap((fights, round) =>
      fights > 0 ? { round, fights, wipes: wipeRounds[round] ?? 0 } : [],
    ),
  }
}

export function resultsOf(tally: Tally, { entrants }: Setup, seed: number): Results {
  const { runs, wins, wipes, down, dead, lost } = tally
  const rate = (hits = 0): Rate => rateOf(hits, runs)
  return {
    runs,
    seed,
    win: rate(wins),
    wipe: rate(wipes),
    draw: rate(runs - wins - wipes),
    anyDeath: rate(tally.anyDeath),
    anyLost: rate(tally.anyLost),
    deathInWin: rate(tally.deathInWin),
    rounds: roundsOf(tally),
    samples: {
      typical: sampleOf(
        tally.firstWin.map((run, round) =>
          Number.isFinite(run) ? (tally.rounds[round] ?? 0) - (tally.wipeRounds[round] ?? 0) : 0,
        ),
        tally.firstWin,
      ),
      narrow: tally.narrowest,
      lost: sampleOf(tally.wipeRounds, tally.firstWipe),
    },
    heroes: entrants.flatMap(({ name, side }, at) =>
      side === 'party'
        ? [{ name, down: rate(down[at]), death: rate(dead[at]), lost: rate(lost[at]) }]
        : [],
    ),
  }
}

/** "±4 points, in 500 fights": the most that the chance to win or to lose a hero may be off by, at 95%. */
export function marginText({ wins, anyLost, runs }: Tally): string {
  const gaps = [wins, anyLost].flatMap((count) => {
    const { rate, low, high } = rateOf(count, runs)
    return [rate - low, high - rate]
  })
  return `±${plural(Math.ceil(100 * Math.max(...gaps)), 'point')}, in ${grouped(runs)} fights`
}
