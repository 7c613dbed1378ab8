import type { Cell } from '@encounter-lab/tabletop/board.ts'
import { crosses } from '../../board/barriers.ts'
import type { Combatant } from '../../state/combatant.ts'
import { Doors } from '../../state/traits.ts'

/** The shut door that any square of the creature would cross on this step, or −1. */
export function shutDoorOnStep(creature: Combatant, from: Cell, to: Cell): number {
  const { sightlines, definitions, world } = creature.fight
  if (sightlines.shutDoors.isEmpty) return -1
  for (let down = 0.5; down < creature.span; down++) {
    for (let across = 0.5; across < creature.span; across++) {
      const line = [from.x + across, from.y + down, to.x + across, to.y + down] as const
      if (!sightlines.shutDoors.blocks(...line)) continue
      const open = world.read(Doors, 'open')
      return definitions.map.doors.findIndex((door, at) => !open[at] && crosses(door.line, ...line))
    }
  }
  return -1
}

/** A door is in reach if its middle is within a square of the creature's space. */
export function reachesDoor({ fight, x, y, span }: Combatant, door: number): boolean {
  const line = fight.definitions.map.doors[door]?.line
  if (!line) return false
  const offset = (middle: number, edge: number): number =>
    Math.abs(middle - edge - span / 2) - span / 2
  return Math.max(offset((line[0] + line[2]) / 2, x), offset((line[1] + line[3]) / 2, y)) < 1
}
