import { extra, flat, madeWith } from '@encounter-lab/content/builders.ts'
import { ONCE_A_TURN } from '@encounter-lab/content/feature-builders.ts'
import type { Spell } from '@encounter-lab/content/spells/book.ts'
import { SPELLS, spellNamed, usagesOfSpell } from '@encounter-lab/content/spells/book.ts'
import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { Modifiers, RollModifier } from '@encounter-lab/rules-5e/schema/effect.ts'
import type { Roll } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { DamageType, WeaponQuality } from '@encounter-lab/rules-5e/schema/terms.ts'
import { DAMAGE_TYPES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { diceOf } from '@encounter-lab/tabletop/dice.ts'
import { findNamed, quoted, throwInputError } from '../files/input-error.ts'
import type { Extra } from './schema.ts'

const NOTE = 'Added from a template, so it may differ from the real thing.'

const DICE_AND_TYPE =
  /^\s*(\d*d(?:1000|[1-9]\d{0,2})(?:\s*[+-]\s*\d{1,5})?|\d{1,5})\s*([a-z]{2,})?\s*$/i

export function damageOf(text: string, where: string): { dice: Dice; type?: DamageType } {
  const [, dice = '', type = ''] =
    DICE_AND_TYPE.exec(text) ??
    throwInputError(where, `${quoted(text)} is not dice. Write them as "2d6 + 1" or "1d8 fire".`)
  try {
    const types = DAMAGE_TYPES.map((name) => ({ name }))
    return {
      dice: diceOf(dice.replace(/\s/g, '')),
      type: type ? findNamed(types, type, 'damage type', where).name : undefined,
    }
  } catch (error) {
    if (error instanceof RangeError) throwInputError(where, `${error.message}.`)
    throw error
  }
}

function bonusOf({ ac, speed, ...onRolls }: NonNullable<Extra['bonus']>): Modifiers {
  const rolls = Object.entries(onRolls).map(
    ([roll, amount]): RollModifier => ({
      on: [roll as Roll],
      when: roll === 'damage' ? [madeWith('weapon', 'unarmed')] : undefined,
      [amount < 0 ? 'penalty' : 'bonus']: flat(Math.abs(amount)),
    }),
  )
  return { ac, speed, rolls }
}

/** A bonus to both attack and damage is a magic weapon, unless the extra says otherwise. */
export function weaponsOf({
  weapons,
  bonus: { attack = 0, damage = 0 } = {},
}: Extra): WeaponQuality[] {
  return weapons ?? (attack > 0 && damage > 0 ? ['magical'] : [])
}

function partsOfExtra(given: Extra, where: string): Partial<Ability> {
  const { bonus, extraDamage, resistance, reaction, spell, level, dc, oncePerTurn } = given
  if (bonus || given.weapons) {
    const weapons = weaponsOf(given)
    return { grants: { ...(bonus && bonusOf(bonus)), ...(weapons.length > 0 && { weapons }) } }
  }
  if (resistance) return { grants: { resists: resistance } }
  if (spell) {
    const { name, level: lowest } = findNamed(SPELLS, spell, 'spell', `${where}.spell`)
    const [{ cost = 'action' } = {}] = usagesOfSpell(spellNamed(name) as Spell, lowest, {
      dc: 0,
      bonus: 0,
      modifier: 0,
      level: 1,
    })
    return { cost, casting: { spells: [{ name, level }], dc } }
  }
  if (extraDamage) {
    const { dice, type } = damageOf(extraDamage, `${where}.extraDamage`)
    const steps = [extra(dice, type)]
    return {
      ...(oncePerTurn && { uses: ONCE_A_TURN }),
      grants: { triggers: [{ on: 'hits', when: [madeWith('weapon', 'unarmed')], steps }] },
    }
  }
  const by = reaction?.ac
  if (by)
    return {
      cost: 'reaction',
      on: 'hit',
      when: [{ is: 'close', by }],
      steps: [{ do: 'guard', by }],
    }
  const { dice } = damageOf(reaction?.reduce ?? '', `${where}.reaction.reduce`)
  return { cost: 'reaction', on: 'threatened', steps: [{ do: 'soften', dice }] }
}

/** How a magic item, a second class or another subclass is approximated. */
export function abilityOfExtra(given: Extra, where: string): Ability {
  const { name, charges } = given
  return {
    name,
    cost: 'passive',
    ...partsOfExtra(given, where),
    ...(charges && { uses: { count: charges } }),
    missing: [NOTE],
  }
}
