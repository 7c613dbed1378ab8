import type { Combatant } from '../state/combatant.ts'

/** What a creature can spend only on its own turn: one of each as it starts, and none once it ends. */
export function setTurnAllowance(creature: Combatant, each: 0 | 1): void {
  creature.action = each
  creature.bonus = each
  creature.interaction = each
  creature.strides = each
  creature.moved = 0
  creature.routine = 0
  creature.run = 0
}
