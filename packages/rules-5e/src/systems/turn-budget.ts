import type { Combatant } from '../state/combatant.ts'

/** What a creature can spend only on its own turn: one of each as it starts, and none once it ends. */
export function setTurnBudget(creature: Combatant, each: 0 | 1): void {
  creature.action = each
  creature.bonus = each
  creature.interaction = each
  creature.speedMultiple = each
  creature.hasteActions = creature.flags.hasted ? each : 0
  creature.feetMoved = 0
  creature.runLength = 0
  if (each === 1) return
  creature.surgeActions = 0
  creature.lastAttack = null
  creature.lightAttack = null
  creature.multiattack = null
}
