import { MOST_DICE } from '@encounter-lab/tabletop/dice.ts'
import { z } from 'zod'
import { CONDITIONS, DAMAGE_TYPES, SCORES, SIZES } from './terms.ts'

export const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most)

/** One of the words, in any letter case. */
export function word<const Words extends readonly string[]>(
  words: Words,
): z.ZodType<Words[number]> {
  const spellings = new Map(words.map((one) => [one.toLowerCase(), one]))
  const inItsCase = (given: unknown): unknown =>
    (typeof given === 'string' && spellings.get(given.toLowerCase())) || given
  return z.preprocess(inItsCase, z.enum(words))
}

export const list = <Item extends z.ZodType>(item: Item, most = 100): z.ZodArray<Item> =>
  z.array(item).max(most)

export const name = z.string().trim().min(1).max(100)
export const flag = z.literal(true).optional()
export const bonus = whole(-100, 100)
export const feet = whole(0, 5280)
export const hitPoints = whole(0, 100_000)
export const size = word(SIZES)
export const score = word(SCORES)
export const condition = word(CONDITIONS)
export const damageType = word(DAMAGE_TYPES)

export const dice = z.strictObject({
  count: z.int().min(0).max(MOST_DICE, 'This is past the limit of 1,000 dice in one expression.'),
  sides: whole(1, 1000),
  bonus: whole(-100_000, 100_000),
})

export const object = z.strictObject
export const few = whole(1, 100)
export const dc = whole(0, 100)
export const side = word(['foes', 'allies'])
