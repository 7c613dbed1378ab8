import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import { TOTAL_COVER } from '../board/sightlines.ts'
import { CONDITION, modifierOf, SKILL_SCORES, type Skill } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/compiled-creature.ts'
import { adjustmentOf } from './causes.ts'
import { RollModifiers } from './roll-modifiers.ts'
import { isInLineOfSight } from './senses.ts'
import { fearedZoneOf } from './zones.ts'

const EXHAUSTION_PENALTY = 2

/** Every d20 test starts here, since exhaustion weighs on them all. */
export function d20Modifiers(roller: Combatant, bonus: number): RollModifiers {
  const modifiers = new RollModifiers()
  modifiers.bonus = bonus - EXHAUSTION_PENALTY * roller.status.exhaustion
  return modifiers
}

/** The adjustments of a d20 test, with the one that `d20Modifiers` makes. */
export function withExhaustion(roller: Combatant, others: readonly Adjustment[]): Adjustment[] {
  return [...adjustmentOf('Exhaustion', -EXHAUSTION_PENALTY * roller.status.exhaustion), ...others]
}

/** The conditions that hamper attack rolls and ability checks alike. */
export function applyPoisonedAndFrightened(modifiers: RollModifiers, roller: Combatant): void {
  if (roller.is(CONDITION.poisoned)) modifiers.disadvantage ??= 'poisoned'
  if (!roller.is(CONDITION.frightened)) return
  const { x, y, span, fight } = roller
  for (const effect of roller.effects) {
    const { conditions, source } = effect
    if (!(conditions & CONDITION.frightened)) continue
    const zone = fearedZoneOf(effect)
    const seesZone = zone && fight.sightlines.cover(x, y, span, zone) !== TOTAL_COVER
    if (seesZone || (source.isHere && isInLineOfSight(roller, source)))
      modifiers.disadvantage ??= 'frightened'
  }
}

export function skillBonus({ sheet }: Combatant, skill: Skill): number {
  return sheet.skills?.[skill] ?? modifierOf(sheet.scores[SKILL_SCORES[skill]])
}

export function bestSkill(roller: Combatant, skills: readonly Skill[]): Skill {
  return skills.reduce((best, skill) =>
    skillBonus(roller, skill) > skillBonus(roller, best) ? skill : best,
  )
}

export function checkModifiers(roller: Combatant, skill: Skill, about = roller): RollModifiers {
  const modifiers = abilityCheckModifiers(roller, skillBonus(roller, skill))
  modifiers.gather(roller, ROLL.check, skill, about)
  return modifiers
}

/** A sheet doesn't name the score that it casts by, but the bonus tells. */
export function spellcastingCheckModifiers(roller: Combatant, bonus: number): RollModifiers {
  const score = (['cha', 'wis', 'int'] as const).find(
    (one) => modifierOf(roller.sheet.scores[one]) === bonus,
  )
  const modifiers = abilityCheckModifiers(roller, bonus)
  modifiers.gather(roller, ROLL.check, score, roller)
  return modifiers
}

function abilityCheckModifiers(roller: Combatant, bonus: number): RollModifiers {
  const modifiers = d20Modifiers(roller, bonus)
  applyPoisonedAndFrightened(modifiers, roller)
  return modifiers
}
