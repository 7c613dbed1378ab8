import type { Ability } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { DamagePart, Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { DamageType } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import type { Dice } from '@encounter-lab/tabletop/dice.ts'
import { afterwards, not, ofType } from '../../builders.ts'
import type { WeaponChange } from '../../packs/changes.ts'
import type { Details } from './parts.ts'

export const BY_THIS_WEAPON: Test = { is: 'by', names: ['{base}'] }
export const HAS_THIS_WEAPON: Test = { is: 'hasWeapon', name: '{base}', self: true }
export const WITH_ANOTHER_WEAPON: Test[] = [{ is: 'heldWeapon' }, not(BY_THIS_WEAPON)]

export const TWENTY: Test = { is: 'naturalTwenty' }
export const LIVING = not(ofType('construct', 'undead'))
export const KILL: Step = { do: 'kill' }
export const extraPart = (dice: Dice, type: DamageType, ...when: Test[]): DamagePart => ({
  dice,
  type,
  ...(when.length > 0 && { when }),
})

/** What follows the damage of a hit. Unlike the attack, it is magic, which Magic Resistance helps against. */
export function afterHit(when: Test[], ...steps: Step[]): Partial<Ability> {
  return {
    magical: true,
    on: 'hits',
    when: [BY_THIS_WEAPON, ...when],
    steps: [afterwards(...steps)],
  }
}

/** One of `among`, or else any weapon, that is magical and adds `plus` to attack and damage rolls. */
export function magicWeapon(
  plus: number,
  among?: readonly string[],
  change: WeaponChange = {},
  ability: Partial<Ability> = {},
): Details {
  const bonus = plus > 0 ? `, and adds ${plus} to attack and damage rolls` : ''
  const rest = Object.keys(change).length > 0 ? ' That attack shows what else it changes.' : ''
  return {
    base: { kind: 'weapon', ...(among && { among }) },
    weaponChange: { bonus: plus, damage: plus, tags: ['enchanted'], ...change },
    ability: { builtIn: `Its {base} is magical${bonus}.${rest}`, ...ability },
  }
}
