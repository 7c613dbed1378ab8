import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { standardActions } from '@encounter-lab/rules-5e/schema/standard.ts'
import type { DamagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { MOST_DICE, meanOf } from '@encounter-lab/tabletop/dice.ts'

/** Comes as near to the scaled average as whole numbers can, with the same kind of die unless one is too much. */
function scaled(dice: Dice, scale: number): Dice {
  const mean = meanOf(dice) * scale
  if (dice.count > 0 && 2 * mean < dice.sides + 1)
    return { count: 1, sides: Math.max(1, Math.round(2 * mean - 1)), bonus: 0 }
  const count = Math.min(MOST_DICE, Math.max(Math.sign(dice.count), Math.round(dice.count * scale)))
  return {
    count,
    sides: dice.sides,
    bonus: Math.round(mean - (count * (dice.sides + 1)) / 2) || 0,
  }
}

/** Of all its abilities and spells, and of the bare strike that it would otherwise turn to. */
export function withDamageScaled(sheet: Sheet, scale: number): Sheet {
  const strike = standardActions(sheet).filter(({ steps }) => steps?.[0]?.do === 'attack')
  const abilities = JSON.stringify([...sheet.abilities, ...strike], (_, value) => {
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
