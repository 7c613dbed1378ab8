import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import { LAST_ROUND } from '../schema/setup.ts'
import { CONDITION } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Effect } from '../state/effect.ts'
import type { Fight } from '../state/fight.ts'
import { conditionsOf } from './facts.ts'

export function canHeal(creature: Combatant): boolean {
  return creature.presence === 'present' && !creature.flags.noHealing
}

export function isDying(creature: Combatant): boolean {
  return (
    creature.hp === 0 &&
    creature.makesDeathSaves &&
    creature.presence === 'present' &&
    !creature.isStable
  )
}

/** How much it takes to bring a creature up to half. */
export function shortOfHalf({ hp, max }: Combatant): number {
  return Math.max(0, Math.floor(max / 2) - hp)
}

export function concentrationDc(damage: number): number {
  return Math.min(30, Math.max(10, Math.floor(damage / 2)))
}

/** Both sides falling together is a defeat. Undefined while both stand. */
export function outcomeOf({
  creatures,
}: Fight): Exclude<FightStatus, 'ongoing' | 'draw'> | undefined {
  let standing = 0
  for (let at = 0; at < creatures.length; at++) {
    const creature = creatures[at] as Combatant
    const team = 1 << creature.team
    if (!(standing & team) && !creature.isBeaten && !creature.flags.possessed) standing |= team
    if (standing === 3) return undefined
  }
  return standing === 1 ? 'victory' : 'defeat'
}

/** After a win, turns go on for this many rounds at most. */
const LONGEST_AFTERMATH = 10

function mayTurnToStone({ spec }: Effect): boolean {
  return !!spec.triggers?.some(
    ({ on, steps }) => on === 'turnEnd' && conditionsOf(steps) & CONDITION.petrified,
  )
}

/** As `outcomeOf`, but a win waits while the fate of one of the party still hangs on the dice. */
export function finalOutcomeOf(fight: Fight): ReturnType<typeof outcomeOf> {
  const outcome = outcomeOf(fight)
  if (outcome !== 'victory') return outcome
  const { wonInRound } = fight.turn
  // A foe that gets up in every round would start the count anew for ever.
  const since = Math.min(wonInRound, LAST_ROUND)
  if (wonInRound > 0 && fight.round - since >= LONGEST_AFTERMATH) return outcome
  const isOpen = fight.creatures.some(
    (one) => one.team === 0 && (isDying(one) || (one.isHere && one.effects.some(mayTurnToStone))),
  )
  return isOpen ? undefined : outcome
}

/** Of one who began in the party: it has died, or is gone for good. */
export function isLost(creature: Combatant): boolean {
  return (
    creature.timesDead > 0 ||
    creature.presence === 'dead' ||
    creature.team !== 0 ||
    creature.is(CONDITION.petrified)
  )
}
