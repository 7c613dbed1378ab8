import { encounterOf } from '@encounter-lab/lab/encounter/read.ts'
import { prepareFight } from '@encounter-lab/lab/engine.ts'
import type { Tactic } from '@encounter-lab/rules-5e/queries/question.ts'
import { provideTactics, startFight } from '@encounter-lab/rules-5e/session.ts'
import { fightOf } from '@encounter-lab/rules-5e/state/fight.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { playOut, resultOf } from '@encounter-lab/tactics/search/playout.ts'
/** Sums over fights, as the first of two tactics sees them. */
export interface PairedScore {
  fights: number
  won: number
  drawn: number
  turns: number
  /** For each pair, from −1 to 1, with the margin of each win counted. */
  results: number[]
}

export const noScore = (): PairedScore => ({ fights: 0, won: 0, drawn: 0, turns: 0, results: [] })

/** Plays an encounter in pairs of fights with the same dice, in which two tactics change sides. */
export function playPairs(
  file: object,
  one: Tactic,
  other: Tactic,
  pairs: number,
  seed: number,
  score = noScore(),
): PairedScore {
  const { setup } = encounterOf({ ...file, tactics: { party: 'smart', foes: 'reckless' } })
  const world = prepareFight(setup)
  const prepared = world.snapshot()
  for (let pair = 0; pair < pairs; pair++) {
    const results = [1, -1].map((side) => {
      world.restore(prepared)
      provideTactics(
        world,
        side > 0 ? { smart: one, reckless: other } : { smart: other, reckless: one },
      )
      startFight(world, seed, pair)
      score.turns += playOut(world, seed * pairs + pair)
      return side * resultOf(fightOf(world))
    })
    score.fights += 2
    score.won += results.filter((result) => result > 0).length
    score.drawn += results.filter((result) => result === 0).length
    score.results.push(sum(results) / 2)
  }
  return score
}
