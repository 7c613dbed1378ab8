import type { Box } from '../board/box.ts'
import { IN_ACID, IN_FIRE } from '../board/terrain.ts'
import type { DamagePart } from '../schema/steps.ts'
import { CONDITION, DAMAGE, FEET_PER_SQUARE } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'

const MOST_FALL_DICE = 20
const FEET_PER_FALL_DIE = 10

/** The squares that would hurt the creature, as bits of `HAZARDOUS`. */
export function harmfulGroundFor({ status }: Combatant): number {
  if (status.isApart) return 0
  return (status.immune & DAMAGE.fire ? 0 : IN_FIRE) | (status.immune & DAMAGE.acid ? 0 : IN_ACID)
}

/** What the ground would deal to the creature in a space. */
export function groundDamageAt(creature: Combatant, { x, y, z, span }: Box): DamagePart[] {
  const { terrain } = creature.fight
  const found = z === 0 ? terrain.hazardsAt(x, y, span) & harmfulGroundFor(creature) : 0
  const parts: DamagePart[] = []
  if (found & IN_FIRE) parts.push({ dice: terrain.hazards.fire, type: 'fire' })
  if (found & IN_ACID) parts.push({ dice: terrain.hazards.acid, type: 'acid' })
  return parts
}

export function fallDamage(squares: number): DamagePart {
  const count = Math.min(
    MOST_FALL_DICE,
    Math.floor((squares * FEET_PER_SQUARE) / FEET_PER_FALL_DIE),
  )
  return { dice: { count, sides: 6, bonus: 0 }, type: 'bludgeoning' }
}

/** Whether it stays up by itself, with nothing under it. */
export function canStayAloft(creature: Combatant): boolean {
  if (creature.sheet.speeds.hover || creature.flags.hovers || creature.flags.suspended) return true
  return creature.status.fly > 0 && !creature.is(CONDITION.incapacitated | CONDITION.prone)
}
