import type { Contest } from '../schema/rolls.ts'

/** What only the log needs to know of a use: the reasons behind its numbers. */
export class Notes {
  contest: Contest | undefined = undefined
  /** The last ability that changed the outcome of the roll, or stopped the attack or the damage. */
  decidedBy: string | undefined = undefined
  /** One for each halving in the use's `share`. */
  halvedBy: readonly string[] = []
  onMiss: string | undefined = undefined
}
