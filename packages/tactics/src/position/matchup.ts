import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import { profileOf } from '../estimate/profile.ts'
import type { PowerIndex } from '../plan/power-index.ts'

/** What one kind of creature can expect to deal to another. */
export interface Matchup {
  /** In a round, from close by and from afar. */
  readonly melee: number
  readonly ranged: number
  readonly opportunityDamage: number
}

/** The attacker's profile, corrected for the defender's armor, saves and resistances. */
export function matchupOf(attacker: Combatant, defender: Combatant, index: PowerIndex): Matchup {
  const { blow, shot, melee, ranged, threat, opportunityDamage, expectedDamages } =
    profileOf(attacker)
  const shareOf = (power: Power | undefined): number => {
    const ordinary = power && expectedDamages[power.index]
    return ordinary ? index.of(power).staticEstimateOn(attacker, defender).damage / ordinary : 1
  }
  // Limited and legendary uses reach about as far as those at will.
  const withLimitedUses = threat / Math.max(1, melee, ranged)
  return {
    melee: melee * withLimitedUses * shareOf(blow),
    ranged: ranged * withLimitedUses * shareOf(shot),
    opportunityDamage: opportunityDamage * shareOf(blow),
  }
}
