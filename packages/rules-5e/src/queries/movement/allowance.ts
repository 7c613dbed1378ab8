import type { MoveStep } from '../../schema/steps.ts'
import { CONDITION } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'

/** An allowance of movement: what is left of a turn's, or what an ability grants. */
export interface MoveAllowance {
  readonly feet: number
  readonly flies: boolean
  /** The step that grants it, if it is not the turn's own. */
  readonly step: MoveStep | undefined
}

/** A creature flies if it must to get to `height`, or if that is no slower. */
function wouldFly(creature: Combatant, height: number): boolean {
  const {
    status: { fly },
  } = creature
  if (fly === 0 || (creature.is(CONDITION.prone) && creature.z === 0)) return false
  return fly >= creature.status.walk || height > 0 || creature.z > 0
}

/** Of its turn's movement, on the wing or on foot. */
export function feetLeft(creature: Combatant, flies: boolean): number {
  const speed = flies ? creature.status.fly : creature.z > 0 ? 0 : creature.status.walk
  return creature.isHere ? Math.max(0, speed * creature.speedMultiple - creature.feetMoved) | 0 : 0
}

export function turnAllowance(creature: Combatant, height = creature.z): MoveAllowance {
  const flies = wouldFly(creature, height)
  return { feet: feetLeft(creature, flies), flies, step: undefined }
}

export function grantedAllowance(creature: Combatant, step: MoveStep): MoveAllowance {
  const { gait, distance } = step
  const flies =
    gait === 'speed' || gait === 'fly' ? wouldFly(creature, gait === 'fly' ? 1 : 0) : false
  const speed = flies
    ? creature.status.fly
    : gait === 'fly' || creature.z > 0
      ? 0
      : creature.status.walk
  if (gait === 'teleport') {
    const feet = creature.flags.noTeleport ? 0 : distance
    return { feet: typeof feet === 'number' ? feet : speed, flies, step }
  }
  const given = distance === 'full' ? speed : distance === 'half' ? speed / 2 : distance
  return { feet: speed === 0 ? 0 : given | 0, flies, step }
}

export function standingCost(creature: Combatant): number {
  return Math.floor(creature.speed / 2)
}
