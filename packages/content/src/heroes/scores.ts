import { SCORES, type Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Feat, Raise } from '../packs/schema.ts'
import type { GainedFeature } from './features.ts'
import type { HeroPlan } from './plan.ts'

/** The standard array, with a background's +2 on the first score. */
const STARTING_SCORES = [17, 14, 13, 12, 10, 8]
const USUAL_LIMIT = 20

export function byScore(value: (score: Score) => number): Record<Score, number> {
  return Object.fromEntries(SCORES.map((score) => [score, value(score)])) as Record<Score, number>
}

/** Each point of the Ability Score Improvements that no feat has taken the place of. */
function improvementsOf(features: readonly GainedFeature[]): Raise[] {
  const reached = features.flatMap(({ feature, level }) =>
    (feature.improvesAt ?? []).filter((from) => from <= level),
  )
  const replaced = features.filter(({ feature }) => (feature as Feat).replacesImprovement)
  const points = 2 * Math.max(0, reached.length - replaced.length)
  return new Array<Raise>(points).fill({ among: SCORES, by: 1, most: USUAL_LIMIT })
}

export function scoresOf(
  plan: HeroPlan,
  priorities: readonly Score[],
  features: readonly GainedFeature[],
): Record<Score, number> {
  const scores = byScore((score) => STARTING_SCORES[priorities.indexOf(score)] ?? 10)
  // The background's +1 goes to Constitution or Dexterity, which the one for Charisma does not offer.
  scores[priorities[priorities[0] === 'cha' ? 3 : 2] as Score]++
  const raisesOf = (areItems: boolean): Raise[] =>
    features.flatMap(
      ({ feature, kind }) => ((kind === 'item') === areItems && feature.raises) || [],
    )
  const raise = (raises: Raise[]): void => {
    for (const { among, by, most } of raises.sort((one, other) => one.most - other.most)) {
      const score = priorities.find((one) => among.includes(one) && scores[one] < most)
      if (score) scores[score] = Math.min(most, scores[score] + by)
    }
  }
  raise([...raisesOf(false), ...improvementsOf(features)])
  for (const score of SCORES) scores[score] = plan.scores?.[score] ?? scores[score]
  raise(raisesOf(true))
  return byScore((score) =>
    Math.max(scores[score], ...features.map(({ feature }) => feature.leastScores?.[score] ?? 0)),
  )
}
