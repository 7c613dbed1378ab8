import type { Dice } from '../../rules/dice.ts'
import { MOST_DICE, meanOf } from '../../rules/dice.ts'
import type { Sheet } from '../../rules/fifth/vocabulary/sheet.ts'
import type { DamagePart } from '../../rules/fifth/vocabulary/steps.ts'

/** Keeps the kind of die, and comes as near to the scaled average as whole numbers can. */
function scaled(dice: Dice, scale: number): Dice {
  const count = Math.min(MOST_DICE, Math.max(Math.sign(dice.count), Math.round(dice.count * scale)))
  return {
    count,
    sides: dice.sides,
    bonus: Math.round(meanOf(dice) * scale - (count * (dice.sides + 1)) / 2) || 0,
  }
}

/** Of all its abilities and spells. */
export function withDamageScaled(sheet: Sheet, scale: number): Sheet {
  const abilities = JSON.stringify(sheet.abilities, (_, value) => {
    if (value?.do === 'extra' || value?.do === 'bleed')
      return { ...value, dice: scaled(value.dice, scale) }
    return value?.do === 'damage'
      ? {
          ...value,
          parts: value.parts.map((part: DamagePart) => ({
            ...part,
            dice: scaled(part.dice, scale),
          })),
        }
      : value
  })
  return { ...sheet, abilities: JSON.parse(abilities) }
}
