import { SPELL_ATTACK } from '@encounter-lab/content/srd/items/parts.ts'
import type { RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import type { Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { sum } from '@encounter-lab/tabletop/dice.ts'

// What a hero's features always add to a roll. A character sheet has that in its totals, and a `Sheet` does not.

function fixedBonusOf(
  { abilities }: Sheet,
  roll: Roll,
  applies: (one: RollModifier) => boolean,
): number {
  return sum(
    abilities
      .flatMap(({ grants }) => grants?.rolls ?? [])
      .filter((one) => one.on.includes(roll) && applies(one))
      .map(({ bonus }) => (bonus?.count === 0 ? bonus.bonus : 0)),
  )
}

export function standingBonusOf(sheet: Sheet, roll: Roll, score: Score, skill?: Skill): number {
  return fixedBonusOf(
    sheet,
    roll,
    (one) => !one.when?.length && (one.score ?? score) === score && (one.skill ?? skill) === skill,
  )
}

export function spellBonusOf(sheet: Sheet, roll: 'attack' | 'dc'): number {
  const forSpells = JSON.stringify(SPELL_ATTACK)
  return fixedBonusOf(
    sheet,
    roll,
    ({ when }) => !when?.length || JSON.stringify(when) === forSpells,
  )
}
