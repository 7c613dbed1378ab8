import type { Ability } from '../schema/ability.ts'
import type { Form } from '../schema/effect.ts'
import type { Sheet } from '../schema/sheet.ts'
import type { Score } from '../schema/terms.ts'
import { modifierOf, SCORES, SKILL_SCORES, SKILLS } from '../schema/terms.ts'

const NO_SPELLS: Ability = {
  name: 'No spellcasting',
  cost: 'passive',
  grants: { hindrances: ['noSpells'] },
}
const MENTAL: readonly Score[] = ['int', 'wis', 'cha']

/** A creature with another's stat block, but for what it keeps of its own. It can cast no spells. */
export function sheetInForm(own: Sheet, other: Sheet, keeps: NonNullable<Form['keeps']>): Sheet {
  const { types, hp, cr } = own
  const body = { ...other, types, hp, cr, abilities: [...other.abilities, NO_SPELLS] }
  if (keeps === 'type') return body

  const scores = {
    ...other.scores,
    ...Object.fromEntries(MENTAL.map((score) => [score, own.scores[score]])),
  }
  // Its own training adds to the new score, unless the other creature is better anyway.
  const bonusFor = (score: Score, mine: number | undefined, theirs: number | undefined): number => {
    const training = mine === undefined ? 0 : mine - modifierOf(own.scores[score])
    return Math.max(modifierOf(scores[score]) + training, theirs ?? Number.NEGATIVE_INFINITY)
  }
  const saves = SCORES.map((score) => [
    score,
    bonusFor(score, own.saves[score], other.saves[score]),
  ])
  const skills = SKILLS.filter(
    (skill) => (own.skills?.[skill] ?? other.skills?.[skill]) !== undefined,
  ).map((skill) => [
    skill,
    bonusFor(SKILL_SCORES[skill], own.skills?.[skill], other.skills?.[skill]),
  ])
  return {
    ...body,
    scores,
    proficiency: own.proficiency,
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(skills),
    abilities: [
      ...body.abilities,
      ...own.abilities.filter(({ bodily, weapon }) => !bodily && !weapon),
    ],
  }
}

/** A form that keeps nothing of the creature, such as a second phase, is what that creature now is. */
export function isTrueForm({ creature, keeps }: Form): boolean {
  return creature !== undefined && !keeps
}
