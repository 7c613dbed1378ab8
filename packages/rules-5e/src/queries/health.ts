import type { FightStatus } from '@encounter-lab/tabletop/turn-order.ts'
import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'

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
    if (!(standing & team) && !creature.isSummoned && !creature.isBeaten) standing |= team
    if (standing === 3) return undefined
  }
  return standing === 1 ? 'victory' : 'defeat'
}
