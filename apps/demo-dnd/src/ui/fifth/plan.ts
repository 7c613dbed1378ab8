import { centreOf } from '@encounter-lab/rules-5e/board/box.ts'
import type { Decision } from '@encounter-lab/rules-5e/queries/question.ts'
import type { Combatant } from '@encounter-lab/rules-5e/state/combatant.ts'
import type { Power } from '@encounter-lab/rules-5e/state/power.ts'
import type { Cell } from '@encounter-lab/tabletop/board.ts'
import type { Aim } from '../game/view.ts'

/** What the user has picked so far, short of a place. */
export interface Selection {
  readonly power?: Power | undefined
  /** Keep the power for when a foe comes in range. */
  readonly isReadied?: boolean
  /** Knock out, where a hit would kill. */
  readonly spares?: boolean
  /** In squares, for a flier's move. */
  readonly height?: number
}

/** What confirming would do, with its preview. Without a choice, the tip says why it can't be done. */
export interface Plan extends Aim {
  readonly choice?: Decision | undefined
  /** The power that it is about, chosen or not. */
  readonly power?: Power
}

/** Where the user points, with fractions, and at whom if several share that square. */
export interface Pointer extends Cell {
  readonly creature?: Combatant | undefined
}

export function pointerOn(creature: Combatant): Pointer {
  const { x, y } = centreOf(creature)
  return { x, y, creature }
}
