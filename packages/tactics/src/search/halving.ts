import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'
import { meanAndError } from '@encounter-lab/tabletop/statistics.ts'
import { leastBy } from '../least.ts'
import type { Trial, Trials } from './trials.ts'
import { trialOf } from './trials.ts'

/** Another plan must lead the usual one by this many standard errors, since most are worse. */
const LEAST_LEAD = 1.2

/** And by this share of both sides' strength, or the choice hardly matters. */
const LEAST_GAIN = 0.002

/** No trial has more playouts than this, however short they are. */
const MOST_PLAYOUTS = 400

/** By how much one trial beat another on the same dice, less what luck could explain. */
function sureLead({ scores }: Trial, usual: Trial): number {
  const { mean, error } = meanAndError(
    scores.map((score, at) => score - (usual.scores[at] as number)),
  )
  return mean - LEAST_LEAD * error
}

export interface Verdict {
  readonly best: Trial
  /** The usual plan if that lost, and otherwise the one that came nearest to it. */
  readonly rival: Trial
  /** How many were tried. */
  readonly plans: number
}

/**
 * Successive halving: plays out each of at least two decisions, drops the worse half and goes on,
 * until about `turns` have been played. The first is the usual one, and stays to the end.
 */
export function bestByPlayouts(
  trials: Trials,
  decisions: readonly Decision[],
  turns: number,
): Verdict {
  const [usual, ...others] = decisions.map(trialOf) as [Trial, ...Trial[]]
  let left = others
  // One for each halving down to a single rival, and one for that rival.
  const stages = 33 - Math.clz32(others.length - 1)
  for (let stage = 1; stage <= stages; stage++) {
    while (
      usual.scores.length < 2 ||
      (trials.turns < (turns * stage) / stages && usual.scores.length < MOST_PLAYOUTS)
    )
      for (const trial of [usual, ...left]) trials.play(trial)
    left = leastBy(left, Math.ceil(left.length / 2), ({ scores }) => -sum(scores))
  }
  const other = left[0] as Trial
  const [best, rival] = sureLead(other, usual) > LEAST_GAIN ? [other, usual] : [usual, other]
  return { best, rival, plans: decisions.length }
}
