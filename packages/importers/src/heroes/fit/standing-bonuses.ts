import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'

/** What its features always add to such a roll. A character sheet has that in its total, and a `Sheet` does not. */
export function standingBonusOf(
  { abilities }: Sheet,
  roll: Roll,
  score: Score,
  skill?: Skill,
): number {
  return sum(
    abilities
      .flatMap(({ grants }) => grants?.rolls ?? [])
      .filter((one) => one.on.includes(roll) && !one.when?.length)
      .filter((one) => (one.score ?? score) === score && (one.skill ?? skill) === skill)
      .map(({ bonus }) => (bonus?.count === 0 ? bonus.bonus : 0)),
  )
}
