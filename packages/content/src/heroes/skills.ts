import type { Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import { SKILL_SCORES, SKILLS } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { ApplyFeature } from './feature.ts'
import { listOf } from './feature.ts'
import type { Hero } from './hero.ts'
import { byLevel } from './hero.ts'

/** The skills that a fight can call on, in the order in which a hero picks them. */
const PREFERRED: readonly Skill[] = [
  'perception',
  'stealth',
  'acrobatics',
  'athletics',
  'medicine',
  'investigation',
]

function setBonus({ sheet, modifiers }: Hero, skill: Skill, training: number): void {
  sheet.skills = { ...sheet.skills, [skill]: modifiers[SKILL_SCORES[skill]] + training }
}

function namesOf(skills: readonly Skill[], count: number): string {
  const rest = count - skills.length
  return listOf([
    ...skills.map((skill) => skill.charAt(0).toUpperCase() + skill.slice(1)),
    ...(rest > 0 ? [`${rest === 1 ? 'a skill' : 'skills'} that no fight calls on`] : []),
  ])
}

export function train(hero: Hero, skill: Skill): void {
  hero.training.skills.set(skill, 'proficient')
  setBonus(hero, skill, hero.proficiency)
}

/** In the first of `choices` that it lacks. */
export function proficiencies(count: number, choices = PREFERRED): ApplyFeature {
  return (hero) => {
    const skills = choices.filter((skill) => !hero.training.skills.has(skill)).slice(0, count)
    for (const skill of skills) train(hero, skill)
    return { builtIn: `Adds its Proficiency Bonus to ${namesOf(skills, count)}.` }
  }
}

/** In the first of `choices` that it is only proficient in. `counts` is by level. */
export function expertise(
  counts: Readonly<Record<number, number>>,
  choices = PREFERRED,
): ApplyFeature {
  return (hero) => {
    const { training, level, proficiency } = hero
    const count = byLevel(level, counts)
    const skills = choices
      .filter((one) => training.skills.get(one) === 'proficient')
      .slice(0, count)
    for (const skill of skills) {
      training.skills.set(skill, 'expert')
      setBonus(hero, skill, 2 * proficiency)
    }
    return { builtIn: `Adds twice its Proficiency Bonus to ${namesOf(skills, count)}.` }
  }
}

export const jackOfAllTrades: ApplyFeature = (hero) => {
  const half = Math.floor(hero.proficiency / 2)
  for (const skill of SKILLS) if (!hero.training.skills.has(skill)) setBonus(hero, skill, half)
  return { builtIn: `Adds ${half} to each skill that it is not proficient in.` }
}
