import type { Sheet } from '@encounter-lab/rules-5e/schema/sheet.ts'
import { SKILL_SCORES, type Skill } from '@encounter-lab/rules-5e/schema/terms.ts'
import type { SkillChoice } from '../packs/changes.ts'
import { listOf } from '../packs/template.ts'
import type { Hero } from './hero.ts'

/** The skills that a fight can call on, in the order in which a hero picks them. */
const PREFERRED: readonly Skill[] = [
  'perception',
  'stealth',
  'acrobatics',
  'athletics',
  'medicine',
  'investigation',
]

const SHARE_OF_PROFICIENCY = { half: 0.5, proficient: 1, expert: 2 }

/** Takes the first skills that are one step below `to`. Returns their names. */
export function train(
  { skills }: Hero,
  { count, among = PREFERRED }: SkillChoice,
  to: 'proficient' | 'expert',
): string {
  const isReady = (skill: Skill): boolean =>
    (skills.get(skill) ?? 'half') === (to === 'expert' ? 'proficient' : 'half')
  const chosen = among.filter(isReady).slice(0, count)
  for (const skill of chosen) skills.set(skill, to)
  const rest = count - chosen.length
  return listOf([
    ...chosen.map((skill) => skill.charAt(0).toUpperCase() + skill.slice(1)),
    ...(rest > 0 ? [`${rest === 1 ? 'a skill' : 'skills'} that no fight calls on`] : []),
  ])
}

export function skillBonusesOf({ skills, modifiers, proficiency }: Hero): Sheet['skills'] {
  return Object.fromEntries(
    [...skills].map(([skill, training]) => [
      skill,
      modifiers[SKILL_SCORES[skill]] + Math.floor(proficiency * SHARE_OF_PROFICIENCY[training]),
    ]),
  )
}
