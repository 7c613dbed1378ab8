import type { Ability, Variant } from '@encounter-lab/rules-5e/schema/ability.ts'
import { labelled, slotPool } from '@encounter-lab/rules-5e/schema/castings.ts'
import type { TriggerEvent } from '@encounter-lab/rules-5e/schema/kinds.ts'
import type { Step } from '@encounter-lab/rules-5e/schema/steps.ts'
import type { Score, Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SCORE_NAMES, SKILL_SCORES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { Test } from '@encounter-lab/rules-5e/schema/test.ts'
import { anyOf } from '../builders.ts'
import type { ApplyFeature, Hero } from './hero.ts'
import { builtIn, byLevel, grants, spend } from './hero.ts'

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

export const HEROIC_INSPIRATION = 'Heroic Inspiration'

/** Nobody has two, so that features which give it share one resource and one way to spend it. */
export function heroicInspiration(hero: Hero, count: 0 | 1): Partial<Ability> {
  if (hero.usesInspiration) return {}
  hero.usesInspiration = true
  return {
    resources: [{ name: HEROIC_INSPIRATION, count, most: 1 }],
    spends: spend(HEROIC_INSPIRATION),
    ...onFailure(HEROIC_INSPIRATION, ANY_FAILURE, [anyOf(WITHIN_A_ROLL, { is: 'attack' })], {
      do: 'reroll',
    }),
    missing: ['It rerolls only a d20 that has failed.'],
  }
}

/** Adds so many times its Proficiency Bonus, rounded down, where the hero has no better. */
function train(
  { sheet, modifiers, proficiency }: Hero,
  skills: readonly Skill[],
  times: number,
): void {
  for (const skill of skills) {
    const bonus = modifiers[SKILL_SCORES[skill]] + Math.floor(times * proficiency)
    sheet.skills = { ...sheet.skills, [skill]: Math.max(bonus, sheet.skills?.[skill] ?? bonus) }
  }
}

const skillNames = (skills: readonly Skill[]): string =>
  skills.map((skill) => skill.charAt(0).toUpperCase() + skill.slice(1)).join(', ')

/** The skills that a fight calls on, the most useful first. */
const USEFUL_SKILLS: readonly Skill[] = [
  'perception',
  'acrobatics',
  'athletics',
  'stealth',
  'medicine',
  'investigation',
]

/** Of the skills on offer, it takes the first that it lacks. */
export function proficiencies(count: number, offered = USEFUL_SKILLS): ApplyFeature {
  return (hero) => {
    const isUntrained = (skill: Skill): boolean =>
      (hero.sheet.skills?.[skill] ?? Number.NEGATIVE_INFINITY) <
      hero.modifiers[SKILL_SCORES[skill]] + hero.proficiency
    const skills = offered.filter(isUntrained).slice(0, count)
    train(hero, skills, 1)
    return skills.length > 0
      ? { builtIn: `Adds its Proficiency Bonus to ${skillNames(skills)}.` }
      : {}
  }
}

export function expertise(skillsByLevel: Readonly<Record<number, readonly Skill[]>>): ApplyFeature {
  return (hero) => {
    const skills = byLevel(hero.level, skillsByLevel)
    train(hero, skills, 2)
    return { builtIn: `Adds twice its Proficiency Bonus to ${skillNames(skills)}.` }
  }
}

export const jackOfAllTrades: ApplyFeature = (hero) => {
  train(hero, SKILLS, 0.5)
  return { builtIn: 'Adds half its Proficiency Bonus to checks with skills that it lacks.' }
}

export const fightingStyle = builtIn('Its style is among its feats.')

/** One variant for each level of slot that the hero has. */
export function withAnySlot({ level }: Hero, name: string, variant: Partial<Variant>): Variant[] {
  return Array.from({ length: Math.ceil(level / 2) }, (_, at) => ({
    ...variant,
    name: at === 0 ? name : labelled(name, `level ${at + 1} slot`),
    spends: spend(slotPool(at + 1)),
  }))
}

export const hasLeft = (pool: string, atLeast = 1): Test => ({
  is: 'left',
  pool,
  atLeast,
  self: true,
})
