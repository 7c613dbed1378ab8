import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { reportRemark } from './report.ts'

// Abilities can set each other off without end. These bounds are far above what any real turn needs.

/** A chain of reactions to reactions, or of abilities that use each other. */
export const DEEPEST_CHAIN = 16
export const MOST_EFFECTS_ON_A_CREATURE = 100
/** What a choice counts for, so that a turn can't hold many more than a hundred. */
export const WORK_OF_A_CHOICE = 5

/** The steps of abilities that may run in one part of a turn: its start, all its choices, or its end. */
export function mostWorkIn({ creatures }: Fight): number {
  return 500 + 40 * creatures.length
}

/** Counts one step. Returns false if it is one too many. */
export function hasWorkLeft(actor: Combatant): boolean {
  const over = ++actor.fight.work - mostWorkIn(actor.fight)
  if (over === 1) reportRemark(actor, 'tooMuchWork')
  return over <= 0
}
