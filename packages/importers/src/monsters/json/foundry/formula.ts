import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import type { Actor } from '../../../heroes/foundry/actor.ts'

const LEADING_DICE = /^\s*(\d*)d(\d+)(?=\s*(?:[+-]|$))/

/** Reads one dice term followed by constants. Any other formula gives undefined. */
export function diceIn(formula: string, actor: Actor): Dice | undefined {
  const bare = formula.slice(0, 200).replace(/\[\w+\]/g, '')
  const [dice = '', count, sides] = LEADING_DICE.exec(bare) ?? []
  const bonus = actor.evaluate(bare.slice(dice.length))
  if (bonus === undefined) return undefined
  return sides
    ? { count: Number(count || 1), sides: Number(sides), bonus }
    : { count: 0, sides: 1, bonus }
}
