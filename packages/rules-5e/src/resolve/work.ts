import type { Combatant } from '../state/combatant.ts'
import type { Fight } from '../state/fight.ts'
import { reportRemark } from './report.ts'

// Abilities can set each other off without end. These bounds are far above what any real turn needs.

/** Of steps within steps: a reaction to a reaction, a push into a zone that pushes, and so on. */
const DEEPEST_NESTING = 48
export const MOST_EFFECTS_ON_A_CREATURE = 100
/** Choosing an ability costs this many steps, so that a turn holds little more than a hundred. */
export const WORK_OF_A_USE = 5
/** Of one creature, with time stopped. One Time Stop makes six at most. */
export const MOST_TURNS_IN_A_ROW = 12

/** The steps of abilities that may run in one part of a turn: its start, all its choices, or its end. */
export function mostWorkIn({ creatures }: Fight): number {
  return 500 + 40 * creatures.length
}

/** Counts one step. Returns false if it is one too many, or lies too deep. */
export function trySpendStep(actor: Combatant): boolean {
  const { fight } = actor
  const over = ++fight.work - mostWorkIn(fight)
  if (over === 1) reportRemark(actor, 'tooMuchWork')
  return over <= 0 && fight.depth < DEEPEST_NESTING
}

/** Resets the step count and the depth, which an interrupted step leaves set. */
export function startWork(fight: Fight, done = 0): void {
  fight.work = done
  fight.depth = 0
}
