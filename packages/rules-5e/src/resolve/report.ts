import type { Mishap, Obstacle, Remark } from '../schema/events.ts'
import type { HealingRoll } from '../schema/rolls.ts'
import type { Combatant } from '../state/combatant.ts'

export function reportMishap({ fight, entity }: Combatant, what: Mishap, cause?: string): void {
  fight.report?.({ kind: 'mishap', actor: entity, what, cause })
}

export function reportRemark({ fight, entity }: Combatant, what: Remark, cause?: string): void {
  fight.report?.({ kind: 'remark', actor: entity, what, cause })
}

export function reportNoEffect(
  { fight, entity }: Combatant,
  cause: string,
  why: Obstacle,
  by?: string,
  roll?: HealingRoll,
): void {
  fight.report?.({ kind: 'noEffect', actor: entity, cause, why, by, roll })
}
