import type { Mishap, Obstacle, Remark } from '../events.ts'
import type { HealingRoll } from '../rolls.ts'
import type { Combatant } from '../state/combatant.ts'

export function tell({ fight, entity }: Combatant, what: Mishap, cause?: string): void {
  fight.report?.({ kind: 'mishap', actor: entity, what, cause })
}

export function remark({ fight, entity }: Combatant, what: Remark, cause?: string): void {
  fight.report?.({ kind: 'remark', actor: entity, what, cause })
}

export function tellNoEffect(
  { fight, entity }: Combatant,
  cause: string,
  why: Obstacle,
  by?: string,
  roll?: HealingRoll,
): void {
  fight.report?.({ kind: 'noEffect', actor: entity, cause, why, by, roll })
}
