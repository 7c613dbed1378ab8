import type { Ability } from '../schema/ability.ts'
import type { Form } from '../schema/effect.ts'
import type { Sheet } from '../schema/sheet.ts'
import {
  MENTAL_SCORES,
  modifierOf,
  SCORES,
  type Score,
  SKILL_SCORES,
  SKILLS,
} from '../schema/terms.ts'

const NO_SPELLS: Ability = {
  name: 'No spellcasting',
  cost: 'passive',
  grants: { hindrances: ['noSpells'] },
}
export const LEAVE_FORM: Ability = {
  name: 'Leave the form',
  cost: 'bonus',
  magical: true,
  steps: [{ do: 'unshape' }],
}

function isSpellcasting({ spell, variants = [], resources = [] }: Ability): boolean {
  return (
    !!spell ||
    variants.some((variant) => variant.spell) ||
    resources.some(({ name }) => name.endsWith(' slots'))
  )
}

function isKept(ability: Ability, keeps: Form['keeps']): boolean {
  if (keeps === 'spellcasting' && ability.weapon) return true
  if (keeps !== 'mind' && keeps !== 'mindAndSpells') return isSpellcasting(ability)
  const { bodily, weapon, variants } = ability
  if (variants?.some(({ withWeapon }) => withWeapon)) return false
  return !bodily && !weapon && !(keeps === 'mindAndSpells' && variants?.[0]?.spell?.costly)
}

/** What its other spells let it do while they run is left. */
function castingOnly(spells: readonly string[], ability: Ability): Ability[] {
  const isAllowed = ({ spell }: Pick<Ability, 'spell'>): boolean =>
    !spell || spells.includes(spell.name)
  if (!isAllowed(ability)) return []
  return [{ ...ability, variants: ability.variants?.filter(isAllowed) }]
}

/** What a running spell lets its caster do is no casting, and so needs no voice or hands. */
function laterUsesOf({ name, cost, bodily, variants = [] }: Ability): Ability[] {
  const later = variants.filter(({ continues, withWeapon }) => continues && !withWeapon)
  return bodily || later.length === 0 ? [] : [{ name, cost, variants: later }]
}

/** A creature with another's stat block, but for what it keeps of its own. */
export function sheetInForm(own: Sheet, other: Sheet, { keeps, optional, spells }: Form): Sheet {
  const onlySpells = keeps === 'mind' && spells
  const { hp, cr } = own
  const types = keeps === 'hp' ? other.types : own.types
  const abilities = [
    ...other.abilities,
    ...(keeps === 'spellcasting' || keeps === 'mindAndSpells' || onlySpells ? [] : [NO_SPELLS]),
    ...(optional ? [LEAVE_FORM] : []),
  ]
  const body = { ...other, types, hp, cr, abilities }
  if (keeps === 'hp' || keeps === 'type')
    return { ...body, abilities: [...abilities, ...own.abilities.flatMap(laterUsesOf)] }

  const scores = {
    ...other.scores,
    ...Object.fromEntries(MENTAL_SCORES.map((score) => [score, own.scores[score]])),
  }
  // With `scores` they are there for what its running spells let it do.
  const kept = own.abilities
    .filter((ability) => isKept(ability, keeps))
    .flatMap((ability) => (onlySpells ? castingOnly(onlySpells, ability) : ability))
  const trainer = keeps === 'scores' ? other : own
  const keepsFeatures = keeps === 'mind' || keeps === 'mindAndSpells'
  // Its training, and what it gains of the other creature's, adds to the new score, unless that one is better anyway.
  const bonusFor = (score: Score, mine: number | undefined, theirs: number | undefined): number => {
    const isGained =
      keepsFeatures && theirs !== undefined && theirs > modifierOf(other.scores[score])
    const trained = mine === undefined ? 0 : mine - modifierOf(trainer.scores[score])
    const training = isGained ? Math.max(trained, own.proficiency) : trained
    return Math.max(modifierOf(scores[score]) + training, theirs ?? Number.NEGATIVE_INFINITY)
  }
  const saves = SCORES.map((score) => [
    score,
    bonusFor(score, trainer.saves[score], trainer === own ? other.saves[score] : undefined),
  ])
  const skills = SKILLS.filter(
    (skill) => (trainer.skills?.[skill] ?? other.skills?.[skill]) !== undefined,
  ).map((skill) => [
    skill,
    bonusFor(
      SKILL_SCORES[skill],
      trainer.skills?.[skill],
      trainer === own ? other.skills?.[skill] : undefined,
    ),
  ])
  return {
    ...body,
    scores,
    proficiency: trainer.proficiency,
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(skills),
    abilities: [...body.abilities, ...kept],
  }
}

/** A form that keeps nothing of the creature, such as a second phase, is what that creature now is. */
export function isTrueForm({ creature, keeps }: Form): boolean {
  return creature !== undefined && !keeps
}
