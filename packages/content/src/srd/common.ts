import type { Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { anyOf } from '../builders.ts'
import type { ApplyFeature, Feature, FeatureAbility } from './feature.ts'
import { grants, hasFeature, listOf } from './feature.ts'
import type { Weapon } from './gear.ts'
import type { Hero } from './hero.ts'
import { byLevel, spend } from './hero.ts'
import { isTrainedWith } from './wielded.ts'

// Features that several classes have.
export const extraAttack: ApplyFeature = (hero) => {
  hero.extraAttack = 'any'
  return { builtIn: 'Attacks twice in the Attack action.' }
}

/** The scores themselves are raised before any feature is applied. */
export const ABILITY_SCORE_IMPROVEMENT: Feature = [
  4,
  'Ability Score Improvement',
  () => ({
    builtIn:
      'Adds 2, each time that it comes, to the first of its class’s scores that is under 20.',
  }),
]

/** With the first of its weapons that `allows`. `counts` is by level. */
export function weaponMastery(
  counts: Readonly<Record<number, number>>,
  allows: (hero: Hero, weapon: Weapon) => boolean = isTrainedWith,
): ApplyFeature {
  return (hero) => {
    const mastered = [...new Set(hero.weapons)]
      .filter((weapon) => allows(hero, weapon))
      .slice(0, byLevel(hero.level, counts))
    hero.weaponChanges.push(({ weapon, masteries }) => {
      if (mastered.includes(weapon)) masteries.push(weapon.mastery)
    })
    const names = mastered.map(({ name, mastery }) => `${mastery} with its ${name}`)
    return { builtIn: `Uses ${listOf(names) || 'no mastery with the weapons that it has'}.` }
  }
}

/** The choice of a Divine or a Primal Order that trains it for battle. */
export function battleOrder(role: string, armor: 'medium' | 'heavy'): ApplyFeature {
  return ({ training }) => {
    training.martial = () => true
    training.armor.push(armor)
    return { builtIn: `Can use martial weapons and ${armor} armour, as a ${role}.` }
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
  armor?.weight === 'heavy'
    ? { builtIn: 'Adds nothing to its speed in heavy armour.' }
    : { grants: { speed: 10 } }

export const evasion = grants({ benefits: ['evasion'] })

/** One choice at each of these moments, when a d20 has failed. */
export function onFailure(
  name: string,
  events: readonly TriggerEvent[],
  when: Test[],
  step: Step,
): { cost: 'free'; variants: Variant[] } {
  return { cost: 'free', variants: events.map((on) => ({ name, on, when, steps: [step] })) }
}

export const ANY_FAILURE: readonly TriggerEvent[] = ['failsSave', 'misses', 'failsCheck']

/** No second roll helps where even a 20 would fail. */
export const WITHIN_A_ROLL: Test = { is: 'close', by: 19 }

export const HEROIC_INSPIRATION = 'Heroic Inspiration'

/** Nobody holds two. Only one that is Resourceful brings it to the fight. */
export function heroicInspiration(hero: Hero): FeatureAbility {
  const when = [anyOf(WITHIN_A_ROLL, { is: 'attack' })]
  return {
    resources: [
      {
        name: HEROIC_INSPIRATION,
        ...(hasFeature(hero, 'Resourceful') ? { count: 1 } : { count: 0, most: 1 }),
      },
    ],
    spends: spend(HEROIC_INSPIRATION),
    ...onFailure(HEROIC_INSPIRATION, ANY_FAILURE, when, { do: 'reroll' }),
    missing: ['Heroic Inspiration rerolls only a failed attack, save or check, and no other die.'],
  }
}
