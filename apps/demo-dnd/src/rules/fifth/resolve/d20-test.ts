import { rollD20 } from '../../d20.ts'
import type { Adjustment, TestRoll } from '../rolls.ts'
import type { Combatant } from '../state/combatant.ts'
import { ROLL } from '../state/kit.ts'
import { Use } from '../state/use.ts'
import { CONDITION, modifierOf, SKILL_SCORES, type Skill } from '../vocabulary/terms.ts'
import { adjustmentOf, grantorOf } from './reasons.ts'
import { isInView } from './senses.ts'
import { Slant } from './slant.ts'
import { tell } from './tell.ts'
import { fire } from './triggers.ts'

const EXHAUSTION_PENALTY = 2

/** Every d20 test starts here, since exhaustion weighs on them all. */
export function slantFor(roller: Combatant, bonus: number): Slant {
  const slant = new Slant()
  slant.bonus = bonus - EXHAUSTION_PENALTY * roller.status.exhaustion
  return slant
}

/** The adjustments of a d20 test, with the one that `slantFor` makes. */
export function withExhaustion(roller: Combatant, others: readonly Adjustment[]): Adjustment[] {
  return [...adjustmentOf('Exhaustion', -EXHAUSTION_PENALTY * roller.status.exhaustion), ...others]
}

/** Keeps a roll's sum for the reactions that may change it. */
export function noteContest(use: Use, against: 'AC' | 'DC', needed: number): void {
  const { notes, face, need } = use
  const bonus = needed - need
  if (notes) notes.contest = { bonus, total: face + bonus, against, needed }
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
  const shifts = slant.commit(roller)
  const adjustments = roller.fight.report ? withExhaustion(roller, shifts) : shifts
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
  const isReliable = roller.flags.reliable && roller.sheet.skills?.[skill] !== undefined
  const kept = isReliable ? Math.max(10, roll.kept) : roll.kept
  const total = kept + roll.bonus
  roller.fight.report?.({
    kind: 'check',
    actor: roller.entity,
    skill,
    roll: {
      ...roll,
      bonus: total - roll.kept,
      adjustments: [
        ...adjustmentOf(grantorOf(roller, 'knacks', 'reliable'), kept - roll.kept),
        ...roll.adjustments,
      ],
    },
    passed: total >= dc,
  })
  if (total >= dc) return total
  const use = new Use(roller, roller, skill)
  use.face = kept
  use.need = dc - roll.bonus
  use.margin = dc - total
  noteContest(use, 'DC', dc)
  fire('failsCheck', roller, roller, use)
  if (use.swing < use.margin) return total
  tell(roller, 'succeedsInstead', use.notes?.decidedBy)
  return dc
}
