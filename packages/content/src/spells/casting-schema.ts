import { usage } from '@encounter-lab/rules-5e/schema/ability.ts'
import { damageType, dice, flag, list, name, object } from '@encounter-lab/rules-5e/schema/atoms.ts'
import { type Data, steps } from '@encounter-lab/rules-5e/schema/recursion.ts'
import { damagePart } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { z } from 'zod'
// A summoned creature's sheet is declared there.
import '@encounter-lab/rules-5e/schema/sheet.ts'

/** An attack with one of the caster's weapons, by that weapon's usual score. */
const weaponAttack = object({
  /** Only a weapon whose name starts with one of these. */
  weapons: list(name).optional(),
  /** Only a melee weapon, which is not thrown. */
  melee: flag,
  /** It goes by the spellcasting score instead. */
  byCastingScore: flag,
  /** In place of the weapon's damage dice. Their bonus comes on top of the weapon's. */
  dice: dice.optional(),
  /** The weapon deals this type or its own, whichever does more. */
  type: damageType.optional(),
  /** Added to the damage of a hit. */
  parts: list(damagePart).optional(),
  /** What else a hit does. */
  hit: steps.optional(),
})
export type WeaponAttack = Data<typeof weaponAttack>

const fields = usage.omit({ verbal: true, spell: true, continues: true }).partial().extend({
  /** Tells it from the spell's other options, in its name. */
  option: name.optional(),
  /** No casting, but something that the running spell lets its caster do. */
  later: name.optional(),
  /**
   * Comes before `steps`. A casting is offered once for each weapon that fits. With `later`, it is
   * an ordinary attack with the first of them.
   */
  weaponAttack: weaponAttack.optional(),
})

/** One way to cast a spell. It takes an action, unless it says otherwise. */
export interface CastingOption extends Data<typeof fields> {}

/** Checks an option whose template has been filled in. */
export const castingOption = fields as z.ZodType as z.ZodType<CastingOption>
