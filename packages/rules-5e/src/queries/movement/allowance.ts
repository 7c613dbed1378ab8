import type { Point } from '../../board/box.ts'
import type { MoveStep } from '../../schema/steps.ts'
import { CONDITION, FEET_PER_SQUARE } from '../../schema/terms.ts'
import type { Combatant } from '../../state/combatant.ts'
import { hasHandhold } from './handholds.ts'

/** An allowance of movement: what is left of a turn's, or what an ability grants. */
export interface MoveAllowance {
  readonly feet: number
  readonly flies: boolean
  /** The step that grants it, if it is not the turn's own. */
  readonly step: MoveStep | undefined
  /** Another creature that teleports it, and has to see where to. */
  readonly sender?: Combatant
  /** The only squares that it may end on, at whatever height each has. */
  readonly places?: readonly Point[]
}

/** A creature flies if it must to get to `height`, or if that is no slower. */
function wouldFly(creature: Combatant, height: number): boolean {
  const {
    status: { fly },
  } = creature
  if (creature.flags.levitating) return true
  if (fly === 0) return false
  return (
    creature.isAloft ||
    (!creature.is(CONDITION.prone) && (fly >= creature.status.walk || height > 0))
  )
}

/** In a pit, it can only climb. */
function speedOf(creature: Combatant, flies: boolean): number {
  if (creature.z < 0) return 0
  if (creature.flags.levitating)
    return hasHandhold(creature, creature) ? creature.status.climb || creature.status.walk : 0
  return flies ? creature.status.fly : creature.z > 0 ? 0 : creature.status.walk
}

/** Climbing costs twice the distance, but for a climber or a flier. */
export function feetPerSquareClimbed({ status, flags }: Combatant): number {
  return status.fly > 0 || flags.climber || status.climb > 0 ? FEET_PER_SQUARE : 2 * FEET_PER_SQUARE
}

/** In squares, of a square that it goes up or down. One that levitates moves as if it climbed. */
export function costOfClimb({ flags, status }: Combatant): number {
  return flags.levitating && !flags.climber && status.climb === 0 ? 2 : 1
}

/** How far up the wall of a pit the rest of its turn's movement takes it. */
export function climbableSquares(creature: Combatant): number {
  if (creature.is(CONDITION.prone)) return 0
  const { climb, fly } = creature.status
  const hasOnlyClimbSpeed = climb > 0 && fly === 0 && !creature.flags.climber
  const speed = hasOnlyClimbSpeed ? climb : Math.max(climb, creature.speed)
  const feet = Math.max(0, speed * creature.speedMultiple - creature.feetMoved)
  return Math.min(-creature.z, Math.floor(feet / feetPerSquareClimbed(creature)))
}

/** Of its turn's movement, on the wing or on foot. */
export function feetLeft(creature: Combatant, flies: boolean): number {
  const speed = speedOf(creature, flies)
  return creature.isHere && !creature.flags.noMovement
    ? Math.max(0, speed * creature.speedMultiple - creature.feetMoved) | 0
    : 0
}

export function turnAllowance(creature: Combatant, height = creature.z): MoveAllowance {
  const flies = wouldFly(creature, height)
  return { feet: feetLeft(creature, flies), flies, step: undefined }
}

/** What an ability that costs movement can draw on. One that levitates needs no handhold for that. */
export function feetToSpend(creature: Combatant): number {
  return creature.flags.levitating && !creature.flags.noMovement
    ? creature.status.walk * creature.speedMultiple - creature.feetMoved
    : turnAllowance(creature).feet
}

export function grantedAllowance(creature: Combatant, step: MoveStep): MoveAllowance {
  const { gait, distance } = step
  const flies =
    gait === 'speed' || gait === 'fly' ? wouldFly(creature, gait === 'fly' ? 1 : 0) : false
  const speed = gait === 'fly' && !flies ? 0 : speedOf(creature, flies)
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
