import type { Cell } from '../../rules/board.ts'
import { centreOf } from '../../rules/fifth/board/box.ts'
import type { Decision } from '../../rules/fifth/decision.ts'
import type { Combatant } from '../../rules/fifth/state/combatant.ts'
import type { Power } from '../../rules/fifth/state/power.ts'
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
