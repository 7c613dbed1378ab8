import type { Adjustment } from '@encounter-lab/tabletop/attack-roll.ts'
import { rollDamage } from '@encounter-lab/tabletop/attack-roll.ts'
import type { D20, Edge } from '@encounter-lab/tabletop/d20.ts'
import { advantageSignOf, rollD20 } from '@encounter-lab/tabletop/d20.ts'
import { adjustmentOf, grantorOf } from '../queries/causes.ts'
import { checkModifiers, spellcastingCheckModifiers, withExhaustion } from '../queries/d20-test.ts'
import type { RollModifiers } from '../queries/roll-modifiers.ts'
import type { TestRoll } from '../schema/rolls.ts'
import { NEVER_NEGATIVE } from '../schema/rolls.ts'
import { modifierOf, SKILL_SCORES, type Skill } from '../schema/terms.ts'
import type { Combatant } from '../state/combatant.ts'
import { Use } from '../state/use.ts'
import { endEffect } from './effects.ts'
import { reportMishap } from './report.ts'
import { fire, fireAround } from './triggers.ts'

/** Keeps a roll for the reactions that may change it. */
export function noteRoll(
  { d20, notes }: Use,
  roll: D20 & Edge & { bonus: number; raisedBy?: number },
  against: 'AC' | 'DC',
  needed: number,
): void {
  const { kept, bonus } = roll
  d20.faces = roll.d20s
  d20.face = kept
  d20.margin = Math.max(0, needed - bonus - kept)
  // What raised a failed roll to its least total is no bonus to a second roll.
  const lastingBonus = bonus - (d20.margin > 0 ? (roll.raisedBy ?? 0) : 0)
  d20.neededFace = needed - lastingBonus
  d20.addedByReactions = 0
  d20.isSuccess = false
  d20.hasAdvantage = advantageSignOf(roll) > 0
  d20.hasDisadvantage = advantageSignOf(roll) < 0
  if (notes) notes.contest = { bonus: lastingBonus, total: kept + bonus, against, needed }
}

export function rollTest(roller: Combatant, modifiers: RollModifiers, dc: number): TestRoll {
  const shifts = rollModifierDice(modifiers, roller)
  const adjustments = roller.fight.report ? withExhaustion(roller, shifts) : shifts
  const { advantage, disadvantage, bonus } = modifiers
  const { d20s, kept } = rollD20(roller.fight.world, modifiers)
  const roll = { d20s, kept, advantage, disadvantage, bonus, adjustments, dc }
  const short = modifiers.leastTotal - kept - bonus
  return short > 0
    ? {
        ...roll,
        bonus: bonus + short,
        raisedBy: short,
        adjustments: [...adjustments, ...adjustmentOf(modifiers.floor?.name, short)],
      }
    : roll
}

/** Half of the Proficiency Bonus is no proficiency. */
function isProficient({ sheet }: Combatant, skill: Skill): boolean {
  const modifier = modifierOf(sheet.scores[SKILL_SCORES[skill]])
  return (sheet.skills?.[skill] ?? modifier) - modifier > sheet.proficiency / 2
}

/** Returns the check's total. `hampered` is a reason for disadvantage, and `about` the creature that it is made against. */
export function makeCheck(
  roller: Combatant,
  skill: Skill,
  dc: number,
  hampered?: string,
  about = roller,
): number {
  const modifiers = checkModifiers(roller, skill, about)
  if (hampered) modifiers.disadvantage ??= hampered
  const roll = rollTest(roller, modifiers, dc)
  const isReliable = roller.flags.reliable && isProficient(roller, skill)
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
        ...adjustmentOf(grantorOf(roller, 'benefits', 'reliable'), kept - roll.kept),
        ...roll.adjustments,
      ],
    },
    passed: total >= dc,
  })
  return answerCheck(roller, skill, { ...roll, kept })
}

export function passesSpellcastingCheck(
  roller: Combatant,
  { dc, bonus }: { dc: number; bonus: number },
): boolean {
  const roll = rollTest(roller, spellcastingCheckModifiers(roller, bonus), dc)
  const passed = roll.kept + roll.bonus >= dc
  roller.fight.report?.({ kind: 'check', actor: roller.entity, roll, passed })
  return answerCheck(roller, 'spellcasting', roll) >= dc
}

/** Lets features change a check that has been rolled, and returns its total after that. */
export function answerCheck(roller: Combatant, name: string, roll: TestRoll): number {
  const { dc, bonus } = roll
  const total = roll.kept + bonus
  const use = new Use(roller, roller, name)
  noteRoll(use, roll, 'DC', dc)
  if (total >= dc) {
    use.d20.margin = total - dc + 1
    use.d20.isSuccess = true
    fireAround('foePassesCheck', roller, use)
    if (use.d20.isReversed) reportMishap(roller, 'foiled', use.notes?.decidedBy)
    return use.d20.isReversed ? dc - 1 : total
  }

  fireAround('allyFailsCheck', roller, use)
  fire('failsCheck', roller, roller, use)
  if (!use.d20.isReversed) return total
  reportMishap(roller, 'succeedsInstead', use.notes?.decidedBy)
  const { face, neededFace, addedByReactions } = use.d20
  return dc + Math.max(0, face + addedByReactions - neededFace)
}

const NO_ADJUSTMENTS: readonly Adjustment[] = []

/**
 * Rolls the dice into the bonus, and uses up what lasts for one roll. Lists them only if anyone
 * listens. No penalty takes damage below 0.
 */
export function rollModifierDice(
  modifiers: RollModifiers,
  { fight }: Combatant,
  isDamage = false,
): readonly Adjustment[] {
  if (modifiers.spent) for (const effect of modifiers.spent) endEffect(effect, 'spentOnRoll')
  if (modifiers.shifts.length === 0) return NO_ADJUSTMENTS
  const adjustments: Adjustment[] | undefined = fight.report && []
  for (const { name, modifier } of modifiers.shifts) {
    const bonus = modifier.bonus && rollDamage(fight.world, modifier.bonus, false)
    const penalty = modifier.penalty && rollDamage(fight.world, modifier.penalty, false)
    modifiers.bonus += (bonus?.total ?? 0) - (penalty?.total ?? 0)
    if (bonus) adjustments?.push({ name, amount: bonus.total, roll: bonus })
    if (penalty) adjustments?.push({ name, amount: 0 - penalty.total, roll: penalty })
    const least = modifier.leavesOne ? 1 : 0
    if (!isDamage || modifiers.bonus >= least) continue
    adjustments?.push({
      name: least === 0 ? NEVER_NEGATIVE : 'no less than 1',
      amount: least - modifiers.bonus,
    })
    modifiers.bonus = least
  }
  return adjustments ?? NO_ADJUSTMENTS
}
