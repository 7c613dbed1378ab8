import { groundDamageAt } from '../queries/ground.ts'
import { climbableSquares, feetPerSquareClimbed } from '../queries/movement/allowance.ts'
import { isClear, nearestRoom } from '../queries/movement/room.ts'
import { isEnclosed } from '../queries/walls.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'
import { resolveDamage } from './damage.ts'
import { place } from './movement/forced.ts'
import type { PendingReport } from './movement/opportunity.ts'

/** Fire and acid hurt a creature once in a turn: as it enters them, or as it ends its turn there. */
export function applyGround(creature: Combatant, moveReport?: PendingReport): void {
  const { terrain, turn } = creature.fight
  if (!terrain.hasHazards || !creature.occupiesSpace || creature.hurtByGroundInTurn === turn.serial)
    return
  const parts = groundDamageAt(creature, creature)
  if (parts.length === 0 || isEnclosed(creature)) return
  creature.hurtByGroundInTurn = turn.serial
  moveReport?.flush()
  const name = parts[0]?.type === 'fire' ? 'The burning ground' : 'The acid'
  resolveDamage(new Use(creature, creature, name), { do: 'damage', parts })
}

/** At the top it steps onto the nearest firm ground. */
export function climb(creature: Combatant): void {
  const { x, y, z, span } = creature
  let squares = climbableSquares(creature)
  creature.feetMoved += squares * feetPerSquareClimbed(creature)
  const rim = z + squares === 0 && nearestRoom(creature, x, y, 0)
  while (!rim && squares > 0 && (z + squares === 0 || !isClear(creature, x, y, z + squares, span)))
    squares--
  place(creature, rim || { x, y, z: z + squares }, 'climbs')
}
