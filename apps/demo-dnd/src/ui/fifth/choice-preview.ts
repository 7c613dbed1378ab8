import { sizesOf } from '@encounter-lab/rules-5e/board/area.ts'
import { centreOf } from '@encounter-lab/rules-5e/board/box.ts'
import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Shape } from '@encounter-lab/rules-5e/schema/targeting.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { BoardPreview } from '../game/view.ts'

/** What the user has selected so far, apart from a target. */
export interface Selection {
  readonly power?: Power | undefined
  /** Take the Ready action, to use the power when a foe comes in range. */
  readonly isReadied?: boolean
  /** Knock out, where a hit would kill. */
  readonly knocksOut?: boolean
  /** In squares, for a flier's move. */
  readonly height?: number
  /** For a straight wall, the step from its near side to its far one. Without one, it faces away from its caster. */
  readonly facing?: number | undefined
  /** In feet, for a wall or a ring that is to be smaller than it could be. */
  readonly size?: number | undefined
}

/**
 * What confirming would do, with its preview. Without a choice, the tooltip says why it can't be
 * done.
 */
export interface ChoicePreview extends BoardPreview {
  readonly choice?: Decision | undefined
  /** The power being previewed: the selected one, or the default attack. */
  readonly power?: Power
}

/** Where the user points, in fractional squares, and at whom if several share that square. */
export interface PointedPlace extends Cell {
  readonly creature?: Combatant | undefined
}

export function placeOf(creature: Combatant): PointedPlace {
  const { x, y } = centreOf(creature)
  return { x, y, creature }
}

/** A size that was picked for another shape may not suit this one. */
export function wallSizeOf(shape: Shape, picked: number | undefined): number {
  return sizesOf(shape).find((size) => size === picked) ?? shape.size
}
