import { rollD20 } from '../../d20.ts'
import type { TestRoll } from '../events.ts'
import type { Combatant } from '../state/combatant.ts'
import { MOMENT, ROLL } from '../state/kit.ts'
import { Use } from '../state/use.ts'
import { CONDITION, KNACK, modifierOf, SKILL_SCORES, type Skill } from '../vocabulary/terms.ts'
import { tell } from './dying.ts'
import { isInView } from './senses.ts'
import { Slant } from './slant.ts'
import { fire } from './triggers.ts'

/** Every d20 test starts here, since exhaustion weighs on them all. */
export function slantFor(roller: Combatant, bonus: number): Slant {
  const slant = new Slant()
  slant.bonus = bonus - 2 * roller.exhaustion
  return slant
}

/** The conditions that hamper attack rolls and ability checks alike. */
export function gatherJitters(slant: Slant, roller: Combatant): void {
  if (roller.is(CONDITION.poisoned)) slant.disadvantage ??= 'poisoned'
  if (!roller.is(CONDITION.frightened)) return
  for (const { kind, source } of roller.effects) {
    if (kind.conditions & CONDITION.frightened && source.isHere && isInView(roller, source)) {
      slant.disadvantage ??= 'frightened'
    }
  }
}

export function rollTest(roller: Combatant, slant: Slant, dc: number): TestRoll {
  const adjustments = slant.commit(roller)
  const { advantage, disadvantage, bonus } = slant
  const { d20s, kept } = rollD20(roller.fight.world, slant)
  return { d20s, kept, advantage, disadvantage, bonus, adjustments, dc }
}

export function skillBonus({ sheet }: Combatant, skill: Skill): number {
  return sheet.skills?.[skill] ?? modifierOf(sheet.scores[SKILL_SCORES[skill]])
}

export function bestSkill(roller: Combatant, skills: readonly Skill[]): Skill {
  return skills.reduce((best, skill) =>
    skillBonus(roller, skill) > skillBonus(roller, best) ? skill : best,
  )
}

export function checkSlant(roller: Combatant, skill: Skill): Slant {
  const slant = slantFor(roller, skillBonus(roller, skill))
  gatherJitters(slant, roller)
  slant.gather(roller, ROLL.check, skill, roller)
  return slant
}

/** Returns the check's total. */
export function makeCheck(roller: Combatant, skill: Skill, dc: number, hampered = false): number {
  const slant = checkSlant(roller, skill)
  if (hampered) slant.disadvantage ??= 'the hold'
  const roll = rollTest(roller, slant, dc)
  const isReliable = roller.enjoys(KNACK.reliable) && roller.sheet.skills?.[skill] !== undefined
  const kept = isReliable ? Math.max(10, roll.kept) : roll.kept
  const total = kept + roll.bonus
  roller.fight.report?.({
    kind: 'check',
    actor: roller.entity,
    skill,
    roll: { ...roll, kept },
    passed: total >= dc,
  })
  if (total >= dc) return total
  const use = new Use(roller, roller, skill)
  use.face = kept
  use.need = dc - roll.bonus
  use.margin = dc - total
  fire(MOMENT.failsCheck, roller, roller, use)
  if (use.swing < use.margin) return total
  tell(roller, 'succeedsInstead')
  return dc
}
