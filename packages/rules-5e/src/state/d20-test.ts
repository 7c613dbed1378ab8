const NO_FACES: readonly number[] = []

import type { Challenge } from '../queries/save.ts'
import type { Score } from '../schema/terms.ts'

/** The attack roll, save or check of a use, which reactions can read and change. */
export class D20Test {
  isAttack = false
  isMelee = false
  hasAdvantage = false
  hasDisadvantage = false
  isCritical = false
  /** The save under way. */
  challenge: Challenge | undefined = undefined
  /** Of the scores that it allows, the one that is rolled. */
  score: Score | undefined = undefined
  /** The attacker has given up its advantage. */
  hasForgoneAdvantage = false
  /** The abilities that have answered before the roll, to give it these. */
  givenAdvantageBy: string | null = null
  givenDisadvantageBy: string | null = null
  /** It has hit or passed, so that it is its foes who answer it. */
  isSuccess = false
  /** One die, or more with advantage or disadvantage. `face` is the one that counts. */
  faces: readonly number[] = NO_FACES
  face = 0
  neededFace = 0
  /** How much would have to change for the roll to go the other way. */
  margin = 0
  /** To the AC, or to the failed roll. */
  addedByReactions = 0

  /** Reactions have made it go the other way. */
  get isReversed(): boolean {
    return this.addedByReactions >= this.margin
  }
}
