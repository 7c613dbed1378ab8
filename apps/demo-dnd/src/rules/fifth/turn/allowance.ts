import type { Combatant } from '../state/combatant.ts'
import { KNACK } from '../vocabulary/terms.ts'

/** What a creature can spend only on its own turn: one of each as it starts, and none once it ends. */
export function setTurnAllowance(creature: Combatant, each: 0 | 1): void {
  creature.action = each
  creature.bonus = each
  creature.interaction = each
  creature.strides = each
  creature.haste = creature.enjoys(KNACK.hasted) ? each : 0
  creature.moved = 0
  creature.run = 0
  if (each === 1) return
  creature.surge = 0
  creature.swung = 0
  creature.routine = 0
}
