import type { Ability, Uses } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { anyOf } from '../builders.ts'
import type { ApplyFeature } from './hero.ts'
import { byLevel, grants } from './hero.ts'

// Features that several classes have.
export const extraAttack: ApplyFeature = (hero) => {
  hero.attacks = 2
  return { builtIn: 'Attacks twice in the Attack action.' }
}

export function weaponMastery(counts: Readonly<Record<number, number>>): ApplyFeature {
  return (hero) => {
    hero.masteries = byLevel(hero.level, counts)
    return { builtIn: `Uses the mastery of its first ${hero.masteries} weapons.` }
  }
}

export function unarmoredDefense(score: Score, allowsShield = true): ApplyFeature {
  return ({ sheet, modifiers, armor, hasShield }) => {
    if (!armor && (allowsShield || !hasShield)) sheet.ac += Math.max(0, modifiers[score])
    return {
      builtIn: `Adds its ${SCORE_NAMES[score]} modifier to its AC while it wears no armour.`,
    }
  }
}

export const tenFeetFaster: ApplyFeature = ({ armor }) =>
  armor?.weight === 'heavy' ? {} : { grants: { speed: 10 } }

export const evasion = grants({ benefits: ['evasion'] })

/** One choice at each of these moments, when a d20 has failed. */
export function onFailure(
  name: string,
  events: readonly TriggerEvent[],
  when: Test[],
  step: Step,
): Partial<Ability> {
  return { cost: 'free', variants: events.map((on) => ({ name, on, when, steps: [step] })) }
}

export const ANY_FAILURE: readonly TriggerEvent[] = ['failsSave', 'misses', 'failsCheck']

/** No second roll helps where even a 20 would fail. */
export const WITHIN_A_ROLL: Test = { is: 'close', by: 19 }

export function heroicInspiration(name: string, uses: Uses): Partial<Ability> {
  return {
    uses,
    ...onFailure(name, ANY_FAILURE, [anyOf(WITHIN_A_ROLL, { is: 'attack' })], { do: 'reroll' }),
  }
}
