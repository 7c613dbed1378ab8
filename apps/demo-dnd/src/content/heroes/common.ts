import type { Ability, Uses } from '../../rules/fifth/vocabulary/ability.ts'
import type { Moment } from '../../rules/fifth/vocabulary/effect.ts'
import type { Step } from '../../rules/fifth/vocabulary/steps.ts'
import type { Score } from '../../rules/fifth/vocabulary/terms.ts'
import { SCORE_NAMES } from '../../rules/fifth/vocabulary/terms.ts'
import type { Test } from '../../rules/fifth/vocabulary/test.ts'
import { anyOf } from '../craft.ts'
import type { Benefit } from './hero.ts'
import { byLevel, grants } from './hero.ts'

// Features that several classes have.
export const extraAttack: Benefit = (hero) => {
  hero.attacks = 2
  return { builtIn: 'Attacks twice in the Attack action.' }
}

export function weaponMastery(counts: Readonly<Record<number, number>>): Benefit {
  return (hero) => {
    hero.masteries = byLevel(hero.level, counts)
    return { builtIn: `Uses the mastery of its first ${hero.masteries} weapons.` }
  }
}

export function unarmoredDefense(score: Score, allowsShield = true): Benefit {
  return ({ sheet, modifiers, armor, hasShield }) => {
    if (!armor && (allowsShield || !hasShield)) sheet.ac += Math.max(0, modifiers[score])
    return {
      builtIn: `Adds its ${SCORE_NAMES[score]} modifier to its AC while it wears no armour.`,
    }
  }
}

export const fleetFoot: Benefit = ({ armor }) =>
  armor?.weight === 'heavy' ? {} : { grants: { speed: 10 } }

export const evasion = grants({ knacks: ['evasion'] })

/** One choice at each of these moments, when a d20 has failed. */
export function onFailure(
  name: string,
  moments: readonly Moment[],
  when: Test[],
  step: Step,
): Partial<Ability> {
  return { cost: 'free', variants: moments.map((on) => ({ name, on, when, steps: [step] })) }
}

export const ANY_FAILURE: readonly Moment[] = ['failsSave', 'misses', 'failsCheck']

/** No second roll helps where even a 20 would fail. */
export const WITHIN_A_ROLL: Test = { is: 'close', by: 19 }

export function heroicInspiration(name: string, uses: Uses): Partial<Ability> {
  return {
    uses,
    ...onFailure(name, ANY_FAILURE, [anyOf(WITHIN_A_ROLL, { is: 'attack' })], { do: 'reroll' }),
  }
}
