import type { Combatant } from '../../state/combatant.ts'
import { Doors } from '../../state/traits.ts'

/** Opens a shut door or shuts an open one. */
export function swingDoor({ fight, entity: actor }: Combatant, door: number): void {
  const open = fight.world.read(Doors, 'open').map((isOpen, at) => isOpen !== (at === door))
  fight.world.write(Doors, 'open', open)
  fight.report?.({ kind: 'door', actor, door, open: !!open[door] })
}
