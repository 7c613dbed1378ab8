import { isSealedBetween } from '@encounter-lab/rules-5e/queries/walls.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import { WEIGHTS } from '../weights.ts'
import { ExpectedOutcome } from './expected-outcome.ts'
import { profileOf } from './profile.ts'

/** The rounds that a foe would lose in a wall: few if it can teleport, or break a section with these hit points. */
export function outcomeOfShuttingIn(
  foe: Combatant,
  hp = Number.POSITIVE_INFINITY,
): ExpectedOutcome {
  const teleports = foe.compiled.powers.some(
    ({ steps: [first] }) => first?.do === 'move' && first.gait === 'teleport',
  )
  const rounds = teleports ? 0 : Math.min(WEIGHTS.roundsOfLastingEffect, hp / profileOf(foe).threat)
  const outcome = new ExpectedOutcome()
  outcome.offenceLost = Math.min(1, rounds)
  for (let round = 1, share = 1; round < rounds; round++) {
    share *= WEIGHTS.concentrationKeptChance
    outcome.offenceLostLater += share
  }
  return outcome
}

/** Whether one of the two is sealed in, and the other is not in there with it. */
export function areSealedApart(one: Combatant, other: Combatant): boolean {
  return one.fight.walls.some((zone) => isSealedBetween(zone, one, other))
}
